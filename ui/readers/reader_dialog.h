#pragma once

#include "store/readers.h"

#include <QDialog>

class QCheckBox;
class QComboBox;

namespace enteron {

/// Asks who is reading, and whether blind.
class ReaderDialog : public QDialog {
    Q_OBJECT

public:
    /// The first of `known` is offered.
    ReaderDialog(std::vector<Reader> known, QWidget* parent);

    /// Its name is empty if none was given.
    [[nodiscard]] Reader reader() const;

private:
    [[nodiscard]] Reader knownAs(const QString& typed) const;

    std::vector<Reader> m_known;
    QComboBox* m_name;
    QCheckBox* m_blind;
};

} // namespace enteron
