#include "media/dicom/dicom_series.h"

#include "media/still_image.h"
#include "study/error.h"

#include <ranges>

namespace enteron {
namespace {

struct Instance {
    QString path;
    DicomFile::Header header;
};

DicomSeries seriesOfStills(std::vector<Instance> stills) {
    std::ranges::stable_sort(stills, {}, [](const Instance& one) {
        return std::tie(one.header.seriesNumber, one.header.instanceNumber, one.header.acquiredAt);
    });
    DicomSeries series{.isStills = true, .identity = stills.front().header.identity};
    std::vector<double> seconds;
    for (const auto& [path, header] : stills) {
        series.files << path;
        if (header.acquiredAt.isValid()) {
            seconds.push_back(static_cast<double>(stills.front().header.acquiredAt.msecsTo(header.acquiredAt)) / 1000);
        }
    }
    if (seconds.size() == stills.size() && std::ranges::is_sorted(seconds) && seconds.back() > 0) {
        series.identity.details.clock = clockThrough(seconds);
    }
    return series;
}

} // namespace

DicomSeries seriesOf(const QString& path, const DicomFile::Header& header) {
    DicomSeries series{.files = {path}, .isStills = header.isStill(), .identity = header.identity};
    if (!header.seconds.empty()) {
        series.identity.details.clock = clockThrough(header.seconds);
    }
    return series;
}

DicomListing listDicom(const QString& folder) {
    DicomListing listing;
    std::map<std::pair<QString, QString>, std::vector<Instance>> stills;
    for (const QString& path : filesBelow(folder)) {
        if (isDicomDirectory(path)) {
            continue;
        }
        if (!isDicomFile(path)) {
            ++listing.passedOver;
            continue;
        }
        try {
            const DicomFile::Header header = DicomFile(path).header();
            if (header.isStill()) {
                stills[{header.identity.examination(), header.seriesUid}].push_back({path, header});
            } else {
                listing.series.push_back(seriesOf(path, header));
            }
        } catch (const Error& error) {
            ++listing.passedOver;
            listing.firstRefusal = listing.firstRefusal.isEmpty() ? messageOf(error) : listing.firstRefusal;
        }
    }
    // Some gateways give every picture a series of its own.
    std::map<std::pair<QString, QString>, std::vector<Instance>> pooled;
    for (auto& [key, instances] : stills) {
        std::ranges::move(instances,
                          std::back_inserter(pooled[{key.first, instances.size() > 1 ? key.second : QString()}]));
    }
    for (std::vector<Instance>& instances : pooled | std::views::values) {
        listing.series.push_back(seriesOfStills(std::move(instances)));
    }
    return listing;
}

} // namespace enteron
