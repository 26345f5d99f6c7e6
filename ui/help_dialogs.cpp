#include "ui/help_dialogs.h"

#include "study/language.h"
#include "study/study.h"
#include "ui/common/widgets.h"

#include <QCoreApplication>
#include <QMenu>
#include <QMessageBox>
#include <QScrollArea>

namespace enteron {
namespace {

struct Help {
    Q_DECLARE_TR_FUNCTIONS(Help)
};

void listKeys(const QMenu& menu, QGridLayout& column) {
    for (const QAction* action : menu.actions()) {
        if (const QMenu* inner = action->menu()) {
            listKeys(*inner, column);
        } else if (!action->shortcut().isEmpty()) {
            const int row = column.rowCount();
            column.addWidget(plainLabel(action->iconText()), row, 0);
            column.addWidget(plainLabel(action->shortcut().toString(QKeySequence::NativeText), "key"), row, 1,
                             Qt::AlignRight);
        }
    }
}

} // namespace

void showKeys(const QMenuBar& menus) {
    auto* content = new QWidget;
    auto* row = makeLayout<QHBoxLayout>(content, 16, 36);
    std::array columns{new QGridLayout, new QGridLayout, new QGridLayout};
    for (const QAction* menu : menus.actions()) {
        QGridLayout& column = **std::ranges::min_element(columns, {}, &QGridLayout::rowCount);
        QLabel* heading = plainLabel(menu->iconText(), "heading");
        heading->setContentsMargins(0, 10, 0, 2);
        column.addWidget(heading, column.rowCount(), 0);
        listKeys(*menu->menu(), column);
    }
    for (QGridLayout* column : columns) {
        column->setSpacing(4);
        column->setRowStretch(column->rowCount(), 1);
        row->addLayout(column, 1);
    }
    auto* scrolling = new QScrollArea;
    scrolling->setWidget(content);
    scrolling->setWidgetResizable(true);
    auto* dialog = new QDialog(menus.window());
    dialog->setObjectName("keys");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Help::tr("Keys"));
    dialog->resize(1200, 680);
    makeLayout<QVBoxLayout>(dialog, 0, 0)->addWidget(scrolling);
    dialog->open();
}

void showAbout(QWidget* window) {
    auto* box =
        new QMessageBox(QMessageBox::NoIcon, Help::tr("About Enteron"),
                        Help::tr("Enteron %1").arg(QCoreApplication::applicationVersion()), QMessageBox::Ok, window);
    box->setInformativeText(
        researchUseNotice() + "\n\n" +
        Help::tr("Its capsule model was trained on Kvasir-Capsule (Smedsrud et al.), SEE-AI (Yokote et al.) and "
                 "Capsule Vision 2024 (Handa et al.), and its polyp model on data of Mesejo et al. and BKAI-IGH (Ngoc "
                 "Lan et al.). What they say is a suggestion; only the reader makes a finding.") +
        "\n\n" +
        Help::tr("Enteron's code is under the Apache License 2.0. It uses Qt, FFmpeg and other libraries under their "
                 "own licences, which are in share/doc/enteron.") +
        (translationNotice().isEmpty() ? "" : "\n\n" + translationNotice()));
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace enteron
