#include "ui/exchange/pacs_settings_dialog.h"

#include "ui/common/widgets.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace enteron {

PacsSettingsDialog::PacsSettingsDialog(PacsSettings settings, QWidget* parent)
    : QDialog(parent), m_settings(std::move(settings)), m_form(makeLayout<QFormLayout>(this, 18, 10)) {
    constexpr int titleLength = 16;
    constexpr int pathLength = 4096;
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("PACS Connection"));
    setMinimumWidth(560);
    m_form->addRow(wrappingLabel(
        tr("Your PACS administrator has these values, and must allow this computer to query, get and store."),
        "quiet"));
    addText("host", tr("Host"), m_settings.host, tr("Leave empty for no PACS"), pathLength);
    addNumber("port", tr("Port"), m_settings.port, 65535);
    addText("archiveTitle", tr("AE title of the PACS"), m_settings.archiveTitle, {}, titleLength);
    addText("ownTitle", tr("AE title of this computer"), m_settings.ownTitle, {}, titleLength);
    addNumber("timeout", tr("Seconds to wait"), m_settings.timeoutSeconds, 3600);
    auto* tls = new QCheckBox(tr("Encrypt with &TLS"));
    tls->setChecked(m_settings.tls);
    connect(tls, &QCheckBox::toggled, this, [this](bool on) { m_settings.tls = on; });
    m_form->addRow(QString(), tls);
    for (QWidget* file : {addText("trusted", tr("Trusted certificates"), m_settings.trustedCertificates,
                                  tr("A PEM file; by default the system's"), pathLength),
                          addText("certificate", tr("Own certificate"), m_settings.ownCertificate,
                                  tr("A PEM file, if the PACS asks for one"), pathLength),
                          addText("key", tr("Own private key"), m_settings.ownKey, tr("A PEM file"), pathLength)}) {
        file->setEnabled(m_settings.tls);
        connect(tls, &QCheckBox::toggled, file, &QWidget::setEnabled);
    }
    m_form->addRow(confirmingButtons(this, tr("&Apply and test")));
}

QWidget* PacsSettingsDialog::addText(const char* name, const QString& label, QString& value, const QString& hint,
                                     int length) {
    auto* field = new QLineEdit(value);
    field->setObjectName(name);
    field->setPlaceholderText(hint);
    field->setMaxLength(length);
    connect(field, &QLineEdit::textChanged, this, [&value](const QString& text) { value = text.trimmed(); });
    m_form->addRow(label, field);
    return field;
}

void PacsSettingsDialog::addNumber(const char* name, const QString& label, int& value, int highest) {
    auto* field = new QSpinBox;
    field->setObjectName(name);
    field->setButtonSymbols(QAbstractSpinBox::NoButtons);
    field->setRange(1, highest);
    field->setValue(value);
    connect(field, &QSpinBox::valueChanged, this, [&value](int number) { value = number; });
    m_form->addRow(label, field);
}

} // namespace enteron
