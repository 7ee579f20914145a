#pragma once

#include "ui/pages/browse/browsepage.h"
#include "ui/pages/packs/packparts.h"

namespace fliptile {

class PackCard;
class WorkList;

/// Lists the packs of the shelf, beside the chosen one. The commands for a pack go to that one.
class PacksPage : public BrowsePage
{
    Q_OBJECT

public:
    explicit PacksPage(const PackParts &parts);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void bindCommands();
    void createPack(const Pack &start);
    void refresh();

    PackParts m_parts;
    WorkList *m_list;
    PackCard *m_card;
};

} // namespace fliptile
