#pragma once

#include "domain/labelling/codebook.h"

#include <QObject>

#include <functional>

namespace undertone {

/// The codebook that is being edited, with the place in it and the way back.
class CodebookDraft : public QObject
{
    Q_OBJECT

public:
    const Codebook& codebook() const { return m_codebook; }

    /// `reserved` are the ids of variables that labels or rounds name. While the codebook
    /// `isUnused`, its ids follow their names.
    void reset(const Codebook& codebook, const QStringList& reserved, bool isUnused);
    bool isUnused() const { return m_isUnused; }

    /// Takes the row and version that saving gave it.
    void markSaved(const Codebook& saved);

    int variableIndex() const { return m_variable; }
    int codeIndex() const { return m_code; }
    Variable variable() const { return m_codebook.variables.value(m_variable); }
    Code code() const { return variable().codes.value(m_code); }
    void select(int variable, int code);

    /// Edits that follow each other under one `typing` name are undone together.
    void edit(const std::function<void(Codebook&)>& change, const QString& typing = {});
    void editVariable(const std::function<void(Variable&)>& change, const QString& typing = {});
    void editCode(const std::function<void(Code&)>& change, const QString& typing = {});
    void addVariable(const QString& name);

    bool canUndo() const { return !m_earlier.isEmpty(); }
    void undo();

signals:
    /// The codebook or the place in it has changed.
    void changed();
    void edited();

private:
    Codebook m_codebook;
    QStringList m_reserved;
    bool m_isUnused = false;
    QList<Codebook> m_earlier;
    QString m_typing;
    int m_variable = 0;
    int m_code = 0;
};

} // namespace undertone
