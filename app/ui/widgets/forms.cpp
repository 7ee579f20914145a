#include "ui/widgets/forms.h"

#include "solver/puzzle/board.h"
#include "ui/widgets/labels.h"

#include <QComboBox>
#include <QListWidget>
#include <QScrollArea>
#include <QShortcut>
#include <QSpinBox>
#include <QStyledItemDelegate>

namespace fliptile {

namespace {

/// Highlights the whole of a selected item, where a list of icons would highlight only its caption.
class WholeItemDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        option->showDecorationSelected = true;
        option->decorationSize.rheight() += 12;
    }
};

} // namespace

QFormLayout *newForm(QWidget *parent)
{
    auto *form = new QFormLayout(parent);
    form->setContentsMargins({});
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    form->setLabelAlignment(Qt::AlignLeft);
    return form;
}

void addField(QFormLayout &form, QWidget *field, const QString &label)
{
    auto *caption = new PlainLabel;
    caption->setBuddy(field);
    caption->setMinimumHeight(field->sizeHint().height());
    form.addRow(caption, field);
    setFieldLabel(form, field, label);
}

void setFieldLabel(QFormLayout &form, QWidget *field, const QString &label)
{
    auto *caption = static_cast<QLabel *>(form.labelForField(field));
    caption->setText(label);
    // The labels of forms that stand one above the other line up, unless one is long.
    caption->setMinimumWidth(0);
    caption->setMinimumWidth(std::max(caption->fontMetrics().horizontalAdvance(u'n') * 8, caption->sizeHint().width()));
    field->setAccessibleName(label);
}

void setChoices(QComboBox &box, const QStringList &choices)
{
    for (int index = 0; index < choices.size(); ++index) {
        if (index < box.count())
            box.setItemText(index, choices[index]);
        else
            box.addItem(choices[index]);
    }
}

QSpinBox *newSideField(const char *name)
{
    auto *field = named(new QSpinBox, name);
    field->setRange(1, maxSide);
    // Otherwise typing "12" would pass through 1, and on the Solve page cut the board down to that.
    field->setKeyboardTracking(false);
    return field;
}

QScrollArea *newScroller(QWidget *content)
{
    auto *scroller = new QScrollArea;
    scroller->setWidget(content);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return scroller;
}

void makeGallery(QListView &list, QSize pictureSize)
{
    list.setViewMode(QListView::IconMode);
    list.setMovement(QListView::Static);
    list.setResizeMode(QListView::Adjust);
    list.setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list.setIconSize(pictureSize);
    list.setItemDelegate(new WholeItemDelegate(&list));
    list.setWordWrap(true);
    list.setSpacing(5);
}

QListWidget *newGallery(const char *name, QSize pictureSize)
{
    auto *gallery = named(new QListWidget, name);
    makeGallery(*gallery, pictureSize);
    return gallery;
}

void onChoice(QAbstractItemView &list, const QObject *context, const std::function<void()> &choose)
{
    // Not activated(), which comes with a click under some styles and only with a double click under others.
    QObject::connect(&list, &QAbstractItemView::clicked, context, choose);
    auto *enter = new QShortcut(&list);
    enter->setKeys({Qt::Key_Return, Qt::Key_Enter});
    enter->setContext(Qt::WidgetShortcut);
    QObject::connect(enter, &QShortcut::activated, context, choose);
}

QIcon untintedIcon(const QPixmap &pixmap)
{
    QIcon icon(pixmap);
    icon.addPixmap(pixmap, QIcon::Selected);
    return icon;
}

} // namespace fliptile
