#pragma once

#include "study/polyp_terms.h"

#include <QComboBox>

namespace enteron {

/// A choice among a field's codes that starts empty. Letters and digits choose, and are not taken as the page's keys.
class CodeBox : public QComboBox {
    Q_OBJECT

public:
    explicit CodeBox(PolypField field);

    void showCode(const QString& code) { setCurrentIndex(std::max(0, findData(code))); }

Q_SIGNALS:
    void chosen(const QString& code);

protected:
    bool event(QEvent* event) override;
    /// Scrolling past a field must not change a diagnosis.
    void wheelEvent(QWheelEvent* event) override;
};

} // namespace enteron
