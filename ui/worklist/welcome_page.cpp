#include "ui/worklist/welcome_page.h"

#include "ui/common/widgets.h"

namespace enteron {

WelcomePage::WelcomePage(const Actions& actions) {
    auto* zone = new QFrame;
    zone->setObjectName("dropZone");
    zone->setFixedWidth(660);
    auto* column = makeLayout<QVBoxLayout>(zone, 44, 14);
    const auto addCentred = [column](QLabel* label) {
        label->setAlignment(Qt::AlignCenter);
        column->addWidget(label);
    };

    QLabel* logo = plainLabel();
    logo->setPixmap(QIcon(":/icons/enteron.svg").pixmap(QSize(88, 88), devicePixelRatio()));
    addCentred(logo);
    addCentred(plainLabel(tr("Drop a study here"), "title"));
    addCentred(
        wrappingLabel(tr("A capsule video from any system, DICOM, a folder of frames, or the stills of a colonoscopy.\n"
                         "Nothing leaves this computer unless you send it."),
                      "quiet"));

    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(buttonFor(actions.openVideo, tr("Open a video…"), "primary"));
    buttons->addWidget(buttonFor(actions.openFolder, tr("Open a folder of frames…")));
    buttons->addWidget(buttonFor(actions.importStills, tr("Import polyp stills…")));
    buttons->addStretch();
    column->addSpacing(6);
    column->addLayout(buttons);
    column->addSpacing(10);
    QPushButton* practice =
        buttonFor(actions.openPractice, tr("No study at hand? Try a synthetic practice study"), "link");
    practice->setObjectName("practiceButton");
    practice->setCursor(Qt::PointingHandCursor);
    column->addWidget(practice, 0, Qt::AlignCenter);

    auto* layout = makeLayout<QVBoxLayout>(this, 24, 0);
    layout->addStretch(2);
    layout->addWidget(zone, 0, Qt::AlignHCenter);
    layout->addStretch(3);
}

} // namespace enteron
