#pragma once

#include "ui/actions.h"
#include "ui/map/cluster_list.h"
#include "ui/map/gallery.h"
#include "ui/map/map_view.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>

namespace enteron {

/// A map between its clusters and its gallery. While it shows, it carries out the Map menu.
class MapPanel : public QWidget {
    Q_OBJECT

public:
    /// Owns the subject.
    MapPanel(MapSubject* subject, Workspace& workspace, const Actions& actions);

    [[nodiscard]] MapSubject& subject() const { return m_subject; }

protected:
    void showEvent(QShowEvent* event) override;

    /// Only while this panel shows.
    void on(const QAction* action, const std::function<void()>& work);
    [[nodiscard]] QImage picture() const;
    [[nodiscard]] int colouring() const { return m_colouring->currentIndex(); }

    // For the controls that only one kind of map has.
    QHBoxLayout* toolRow = new QHBoxLayout;
    QVBoxLayout* belowClusters = new QVBoxLayout;
    QVBoxLayout* belowGallery = new QVBoxLayout;

private:
    QLayout* makeToolBar(const Actions& actions);
    QWidget* makeGalleryPanel(const Actions& actions);
    void connectActions(Workspace& workspace, const Actions& actions);
    void showProgress();
    void showSelection();

    MapSubject& m_subject;
    MapView* m_view;
    ClusterList* m_clusters;
    Gallery* m_gallery;
    QComboBox* m_colouring = new QComboBox;
    QComboBox* m_dimensions = new QComboBox;
    QComboBox* m_order = new QComboBox;
    QLabel* m_status;
    QPushButton* m_startOrCancel = new QPushButton;
    QLabel* m_selected;
    QLabel* m_caption;
};

} // namespace enteron
