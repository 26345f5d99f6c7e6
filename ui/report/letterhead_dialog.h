#pragma once

#include "ui/workspace/workspace.h"

#include <QDialog>
#include <QLabel>

namespace enteron {

/// The clinic's name and logo and the paper, for every report that is not yet signed.
class LetterheadDialog : public QDialog {
    Q_OBJECT

public:
    LetterheadDialog(Workspace& workspace, Letterhead letterhead, QWidget* parent);

private:
    void askForLogo();
    void setLogo(const QImage& logo);

    Workspace& m_workspace;
    Letterhead m_letterhead;
    QLabel* m_logo;
};

} // namespace enteron
