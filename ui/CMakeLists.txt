enteron_library(ui MOC
    PUBLIC analysis exchange Qt6::Widgets
    PRIVATE resources Qt6::PrintSupport
    PRECOMPILE <QApplication> <QBoxLayout> <QLabel> <QPainter> <QPushButton> <QSqlQuery> <QTimer> <QDir> <thread>)
