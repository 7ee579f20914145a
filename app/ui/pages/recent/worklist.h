#pragma once

#include "game/progress/progress.h"
#include "game/storage/workstore.h"

#include <QListView>

namespace fliptile {

/// Games, drawings or packs, each with a picture and a few facts. A work is read only when it scrolls into view.
class WorkList : public QListView
{
    Q_OBJECT

public:
    /// A detailed list also says what each work is, and when it was last touched.
    enum class Look : std::uint8_t { Brief, Detailed };

    WorkList(const char *name, Look look, WorkStore &store, const Progress &progress);

    /// Works that are already on show keep their order, so that none moves under the pointer, and the chosen one stays
    /// chosen.
    void present(std::vector<ListedWork> works);
    [[nodiscard]] bool isEmpty() const { return model()->rowCount() == 0; }
    /// Empty if the list is.
    [[nodiscard]] WorkId chosen() const;
    /// The first work stands in for one that is not there.
    void choose(const WorkId &id);

signals:
    void chosenChanged();

protected:
    void currentChanged(const QModelIndex &current, const QModelIndex &previous) override;

private:
    class Model;
    Model *m_model;
};

} // namespace fliptile
