#include "ui/report/letterhead_dialog.h"

#include "study/error.h"
#include "ui/common/widgets.h"

#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QImageReader>
#include <QPlainTextEdit>

namespace enteron {
namespace {

/// 50 mm at 600 dots an inch.
constexpr QSize largestLogo(1200, 400);

/// With its transparency, which a clinical still loses.
QImage readLogo(const QString& path) {
    QImageReader reader(path);
    reader.setAutoTransform(true);
    const QImage logo = reader.read();
    if (logo.isNull()) {
        throw Error(LetterheadDialog::tr("%1 cannot be used as a logo: %2.").arg(path, reader.errorString()));
    }
    return logo.scaled(logo.size().boundedTo(largestLogo), Qt::KeepAspectRatio, Qt::SmoothTransformation);
}

} // namespace

LetterheadDialog::LetterheadDialog(Workspace& workspace, Letterhead letterhead, QWidget* parent)
    : QDialog(parent), m_workspace(workspace), m_letterhead(std::move(letterhead)), m_logo(plainLabel({}, "quiet")) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Clinic, Logo and Paper"));
    setMinimumWidth(520);
    auto* clinic = new QPlainTextEdit(m_letterhead.clinic);
    clinic->setObjectName("clinic");
    clinic->setPlaceholderText(tr("The clinic's name, and below it the address"));
    clinic->setTabChangesFocus(true);
    clinic->setFixedHeight(84);
    auto* paper = new QComboBox;
    paper->setObjectName("paper");
    paper->addItems({tr("A4"), tr("Letter")});
    paper->setCurrentIndex(static_cast<int>(m_letterhead.paper));
    auto* logo = new QHBoxLayout;
    logo->addWidget(m_logo, 1);
    logo->addWidget(dialogButton(tr("Choose &logo…"), this, &LetterheadDialog::askForLogo));
    logo->addWidget(dialogButton(tr("Remove"), this, [this] { setLogo({}); }));
    setLogo(m_letterhead.logo);
    auto* form = makeLayout<QFormLayout>(this, 18, 10);
    form->addRow(tr("Clinic"), clinic);
    form->addRow(tr("Logo"), logo);
    form->addRow(tr("Paper"), paper);
    form->addRow(confirmingButtons(this, tr("&Apply")));

    connect(this, &QDialog::accepted, this, [this, clinic, paper] {
        const Letterhead chosen{clinic->toPlainText().trimmed().section(u'\n', 0, 5).left(600), m_letterhead.logo,
                                static_cast<Paper>(paper->currentIndex())};
        m_workspace.store().post([chosen](Library& library) { chosen.store(library); });
        if (m_workspace.study() != nullptr) {
            m_workspace.study()->reload();
        }
    });
}

void LetterheadDialog::askForLogo() {
    auto* dialog = new QFileDialog(this, tr("Choose a Logo"), {}, tr("Images (*.png *.jpg *.jpeg *.bmp *.svg)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& path) {
        m_workspace.errands().ask(
            this, [path](Library&) { return readLogo(path); }, [this](const QImage& logo) { setLogo(logo); });
    });
    dialog->open();
}

void LetterheadDialog::setLogo(const QImage& logo) {
    m_letterhead.logo = logo;
    if (logo.isNull()) {
        m_logo->setText(tr("None"));
    } else {
        m_logo->setPixmap(QPixmap::fromImage(logo.scaled(160, 48, Qt::KeepAspectRatio, Qt::SmoothTransformation)));
    }
}

} // namespace enteron
