#pragma once

#include "analysis/capsule_model.h"
#include "study/heat_map.h"

#include <QImage>
#include <QObject>
#include <QThreadPool>

namespace enteron {

/// Empty for a picture that cannot be assessed.
HeatMap heatMapOf(const CapsuleScorer& scorer, const QImage& picture);

/// Makes heat maps for the pictures on screen, on a thread of its own. It serves only the newest request.
class HeatMaps : public QObject {
    Q_OBJECT

public:
    HeatMaps();
    ~HeatMaps() override;

    /// Until this, nothing is made.
    void useModel(const ModelChoice& model);
    /// Pictures by frame.
    void request(std::map<int, QImage> pictures);
    /// Null until arrived().
    [[nodiscard]] const HeatMap* of(int frame) const;

Q_SIGNALS:
    void arrived();
    void failed(const QString& message);

private:
    void make(int frame, const QImage& picture, const ModelChoice& model);

    std::optional<ModelChoice> m_choice;
    /// Loaded and used on that thread only.
    std::unique_ptr<CapsuleModel> m_model;
    std::map<int, HeatMap> m_made;
    QThreadPool m_thread;
};

} // namespace enteron
