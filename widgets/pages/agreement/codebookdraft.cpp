#include "pages/agreement/codebookdraft.h"

#include "domain/error.h"
#include "domain/labelling/codebookedit.h"

namespace undertone {

void CodebookDraft::reset(const Codebook& codebook, const QStringList& reserved, bool isUnused)
{
    m_isUnused = isUnused;
    m_codebook = codebook;
    m_reserved = reserved;
    m_earlier.clear();
    select(m_variable, m_code);
}

void CodebookDraft::markSaved(const Codebook& saved)
{
    m_codebook.row = saved.row;
    m_codebook.version = saved.version;
}

void CodebookDraft::select(int variable, int code)
{
    const auto within = [](int index, qsizetype size) {
        return std::max(std::min(index, static_cast<int>(size) - 1), 0);
    };
    m_variable = within(variable, m_codebook.variables.size());
    m_code = within(code, this->variable().codes.size());
    emit changed();
}

void CodebookDraft::edit(const std::function<void(Codebook&)>& change, const QString& typing)
{
    const Codebook before = m_codebook;
    change(m_codebook);
    if (m_codebook == before)
        return;
    if (m_isUnused)
        renewIds(m_codebook, before, m_reserved);
    const QString place = QString("%1/%2/").arg(m_variable).arg(m_code) + typing;
    if (std::exchange(m_typing, place) != place || typing.isEmpty() || m_earlier.isEmpty())
        m_earlier.append(before);
    select(m_variable, m_code);
    emit edited();
}

void CodebookDraft::editVariable(const std::function<void(Variable&)>& change,
                                 const QString& typing)
{
    if (m_variable < m_codebook.variables.size())
        edit([&](Codebook& codebook) { change(codebook.variables[m_variable]); }, typing);
}

void CodebookDraft::editCode(const std::function<void(Code&)>& change, const QString& typing)
{
    if (m_code < variable().codes.size())
        editVariable([&](Variable& variable) { change(variable.codes[m_code]); }, typing);
}

void CodebookDraft::addVariable(const QString& name)
{
    QStringList taken = m_reserved;
    for (const Variable& variable : std::as_const(m_codebook.variables))
        taken.append(variable.id);
    edit([&](Codebook& codebook) {
        codebook.variables.append({.id = freshVariableId(name, taken), .name = name});
    });
    select(static_cast<int>(m_codebook.variables.size()) - 1, 0);
}

void CodebookDraft::undo()
{
    const Codebook present = std::exchange(m_codebook, m_earlier.takeLast());
    markSaved(present);
    m_typing.clear();
    select(m_variable, m_code);
    emit edited();
}

} // namespace undertone
