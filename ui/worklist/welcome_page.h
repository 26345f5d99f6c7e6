#pragma once

#include "ui/actions.h"

#include <QWidget>

namespace enteron {

/// Stands in for the worklist while the library is empty.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    explicit WelcomePage(const Actions& actions);
};

} // namespace enteron
