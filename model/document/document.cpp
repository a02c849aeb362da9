#include "model/document/document.h"

#include "model/core/record_index.h"
#include "model/core/record_tree.h"

namespace sandtable {

/// The only kind of step in the history: undo and redo both trade one project for another.
class Document::Swap : public QUndoCommand {
public:
    Swap(Document& document, const QString& name, ProjectPtr other,
         StepMerging merging = StepMerging::Separate)
        : QUndoCommand(name), m_document(document), m_other(std::move(other)), m_merging(merging) {}

    [[nodiscard]] int id() const override { return m_merging == StepMerging::WithLast ? 0 : -1; }
    bool mergeWith(const QUndoCommand* next) override { return next->text() == text(); }

    void undo() override { redo(); }
    void redo() override {
        // A copy has no index, which the history would otherwise keep for every step.
        m_document.m_committed =
            std::exchange(m_other, std::make_shared<const Project>(*m_document.m_committed));
        m_document.show(m_document.m_committed);
    }

    /// The project that this step would bring back. `QUndoStack` hands its steps out as constant.
    [[nodiscard]] ProjectPtr& other() const { return m_other; }

private:
    Document& m_document;
    mutable ProjectPtr m_other;
    StepMerging m_merging;
};

Document::Document()
    : m_committed(std::make_shared<const Project>(Project::empty())), m_shown(m_committed) {}

void Document::transact(const QString& name, const Edit& edit, StepMerging merging) {
    Transaction transaction(*this, name, merging);
    transaction.update(edit);
    transaction.commit();
}

void Document::undo() {
    if (isInTransaction()) {
        // A new pointer makes the transaction in progress stale.
        m_committed = std::make_shared<const Project>(*m_committed);
        show(m_committed);
    } else {
        m_history.undo();
    }
}

void Document::reset(OpenedProject opened, State state) {
    m_source = std::move(opened.source);
    m_committed = std::make_shared<const Project>(std::move(opened.project));
    m_history.clear();
    if (state == State::Unsaved) {
        m_history.resetClean();
    }
    show(m_committed);
    emit wasReset();
}

void Document::reload(const QString& name, OpenedProject opened) {
    m_source = std::move(opened.source);
    m_history.push(
        new Swap(*this, name, std::make_shared<const Project>(std::move(opened.project))));
    m_history.setClean();
}

Document::Memory Document::memory() const {
    Memory memory{m_source, {}, {}, m_history.index(), m_history.cleanIndex()};
    for (int step = 0; step < m_history.count(); ++step) {
        memory.stepNames << m_history.text(step);
        memory.projects.push_back(dynamic_cast<const Swap&>(*m_history.command(step)).other());
    }
    memory.projects.insert(memory.projects.begin() + memory.current, m_committed);
    return memory;
}

void Document::restore(const Memory& memory) {
    m_source = memory.source;
    {
        const QSignalBlocker quiet(this);
        m_committed = memory.projects.front();
        m_history.clear();
        for (int step = 0; step < memory.stepNames.size(); ++step) {
            m_history.push(new Swap(*this, memory.stepNames[step], memory.projects[step + 1]));
        }
        m_history.setIndex(memory.saved);
        memory.saved < 0 ? m_history.resetClean() : m_history.setClean();
        m_history.setIndex(memory.current);
        show(m_committed);
    }
    emit changed();
    emit wasReset();
}

Status Document::saveAs(const QString& path) {
    return saveProject(*m_committed, path).map([this](SavedProject written) {
        m_source = std::move(written.source);
        followMovedFiles(written.moved);
        m_history.setClean();
        emit saved();
    });
}

void Document::followMovedFiles(const MovedFiles& moved) {
    if (moved.empty()) {
        return;
    }
    PathReplacer replacer(moved);
    const auto follow = [&](ProjectPtr& project) {
        project = std::static_pointer_cast<const Project>(replacer.replaced(project));
    };
    for (int step = 0; step < m_history.count(); ++step) {
        if (const auto* swap = dynamic_cast<const Swap*>(m_history.command(step))) {
            follow(swap->other());
        }
    }
    follow(m_committed);
    show(m_committed);
}

void Document::show(ProjectPtr project) {
    if (project != m_shown) {
        m_shown = std::move(project);
        indexRecords(*m_shown);
        emit changed();
    }
}

Transaction::Transaction(Document& document, QString name, StepMerging merging)
    : m_document(document), m_name(std::move(name)), m_merging(merging),
      m_start(document.m_committed) {}

Transaction::~Transaction() {
    if (isCurrent()) {
        m_document.show(m_start);
    }
}

void Transaction::update(const Edit& edit) {
    if (!isCurrent()) {
        return;
    }
    auto edited = std::make_shared<Project>(*m_start);
    edit(*edited);
    const bool isSame =
        sameContent(*edited, *m_start) && std::ranges::equal(edited->children, m_start->children,
                                                             {}, &Record::folder, &Record::folder);
    m_document.show(isSame ? m_start : std::move(edited));
}

void Transaction::commit() {
    if (isCurrent() && m_document.m_shown != m_start) {
        m_document.m_history.push(
            new Document::Swap(m_document, m_name, m_document.m_shown, m_merging));
    }
}

} // namespace sandtable
