#pragma once

#include "exchange/dicom/pacs.h"

#include <QDialog>

class QFormLayout;

namespace enteron {

class PacsSettingsDialog : public QDialog {
    Q_OBJECT

public:
    PacsSettingsDialog(PacsSettings settings, QWidget* parent);

    [[nodiscard]] const PacsSettings& settings() const { return m_settings; }

private:
    QWidget* addText(const char* name, const QString& label, QString& value, const QString& hint, int length);
    void addNumber(const char* name, const QString& label, int& value, int highest);

    PacsSettings m_settings;
    QFormLayout* m_form;
};

} // namespace enteron
