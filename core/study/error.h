#pragma once

#include <QCoreApplication>

#include <stdexcept>

namespace enteron {

/// A failure whose message is written for the user and names the cause.
class Error : public std::runtime_error {
public:
    explicit Error(const QString& message) : std::runtime_error(message.toStdString()) {}
};

inline QString messageOf(const std::exception& error) {
    return QString::fromUtf8(error.what());
}

} // namespace enteron
