enteron_library(ui MOC
    PUBLIC analysis exchange Qt6::Widgets
    PRIVATE resources
    PRECOMPILE <QApplication> <QBoxLayout> <QLabel> <QPainter> <QPushButton> <QSqlQuery> <QTimer> <QDir> <thread>)
