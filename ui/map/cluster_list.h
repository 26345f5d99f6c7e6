#pragma once

#include "ui/map/map_subject.h"

#include <QListWidget>

namespace enteron {

/// The clusters, each with its size and typical pictures. Choosing one selects it.
class ClusterList : public QListWidget {
    Q_OBJECT

public:
    explicit ClusterList(MapSubject& subject);

    void chooseRelative(int rows);

private:
    class Delegate;
    struct Summary {
        int size = 0;
        std::vector<int> typical;
    };

    void summarise();

    MapSubject& m_subject;
    std::vector<Summary> m_summaries;
    /// The clusters that were summarised.
    std::vector<int> m_clusters;
};

} // namespace enteron
