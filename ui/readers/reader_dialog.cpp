#include "ui/readers/reader_dialog.h"

#include "ui/common/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>

namespace enteron {

ReaderDialog::ReaderDialog(std::vector<Reader> known, QWidget* parent)
    : QDialog(parent), m_known(std::move(known)), m_name(new QComboBox),
      m_blind(new QCheckBox(tr("Read &blind, as a second reader"))) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Reader"));
    setMinimumWidth(480);
    m_name->setObjectName("readerName");
    m_name->setAccessibleName(tr("Your name"));
    m_name->setEditable(true);
    // Completing "Dr Li" to "Dr Lindqvist" would put one reader's work under another's name.
    m_name->setCompleter(nullptr);
    m_name->lineEdit()->setMaxLength(100);
    m_name->lineEdit()->setPlaceholderText(tr("Your name, as it should stand under a report"));
    QPushButton* begin = dialogButton(tr("Begin"), this, &QDialog::accept);
    begin->setDefault(true);
    setRole(begin, "primary");
    connect(m_name, &QComboBox::currentTextChanged, this,
            [this](const QString& text) { m_blind->setChecked(knownAs(text).blind); });
    for (const Reader& reader : m_known) {
        m_name->addItem(reader.name);
    }
    m_name->lineEdit()->selectAll();

    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(dialogButton(tr("Not now"), this, &QDialog::reject));
    buttons->addWidget(begin);
    auto* column = makeLayout<QVBoxLayout>(this, 22, 12);
    column->addWidget(plainLabel(tr("Who is reading?"), "title"));
    column->addWidget(
        wrappingLabel(tr("Findings, edits and how much was read are recorded under this name."), "quiet"));
    column->addWidget(m_name);
    column->addWidget(m_blind);
    column->addWidget(wrappingLabel(tr("That hides other readers' work and the model's in capsule studies."), "quiet"));
    column->addLayout(buttons);
}

Reader ReaderDialog::knownAs(const QString& typed) const {
    const auto found = std::ranges::find_if(
        m_known, [&](const Reader& one) { return one.name.compare(typed.simplified(), Qt::CaseInsensitive) == 0; });
    return found != m_known.end() ? *found : Reader{typed.simplified()};
}

Reader ReaderDialog::reader() const {
    return {knownAs(m_name->currentText()).name, m_blind->isChecked()};
}

} // namespace enteron
