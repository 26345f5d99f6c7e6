enteron_library(media MOC
    PUBLIC study Qt6::Gui
    PRIVATE PkgConfig::FFmpeg PkgConfig::xxHash OpenSSL::Crypto opencv_core opencv_imgproc opencv_imgcodecs
        DCMTK::dcmimage DCMTK::dcmjpeg DCMTK::dcmjpls
    PRECOMPILE <QCoreApplication> <QImage> <opencv2/imgproc.hpp>)
