#pragma once

#include "editors/common/workbench.h"

#include <QAbstractTableModel>

namespace sandtable::editors {

/// Returns the record that a click on the problem selects. For an unknown XML element, that is its
/// parent.
const Record* recordToShowFor(const Diagnostic& problem, const Project& project);

/// The workbench's problems as a table. A row's texts are made only when it is drawn.
class ProblemsModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { RecordColumn, MessageColumn, FixColumn, PlaceColumn };

    ProblemsModel(Workbench& bench, QObject* owner);

    [[nodiscard]] const Diagnostics& problems() const { return m_problems; }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_problems.size());
    }
    [[nodiscard]] int columnCount(const QModelIndex& /*parent*/) const override {
        return PlaceColumn + 1;
    }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                      int role) const override;

private:
    [[nodiscard]] QString textOf(Diagnostic problem, int column, bool isBrief) const;

    Workbench& m_bench;
    Diagnostics m_problems;
};

} // namespace sandtable::editors
