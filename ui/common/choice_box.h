#pragma once

#include <QComboBox>

namespace enteron {

/// A choice among codes that starts empty. Letters and digits choose, and are not taken as the page's keys.
class ChoiceBox : public QComboBox {
    Q_OBJECT

public:
    ChoiceBox(const QString& name, const QString& label);

    void showCode(const QString& code) { setCurrentIndex(std::max(0, findData(code))); }
    void showPopup() override;

Q_SIGNALS:
    void chosen(const QString& code);

protected:
    bool event(QEvent* event) override;
    /// Scrolling past a field must not change a diagnosis.
    void wheelEvent(QWheelEvent* event) override;
};

} // namespace enteron
