#include "core/jobs/checks/AssetReport.h"

#include "core/jobs/needs/Pattern.h"

#include <algorithm>

namespace lacquer {

bool AssetReport::isInScope(std::string_view location) const {
    return lacquer::isInScope(game, location, options);
}

std::vector<const GameFile*> AssetReport::filesInScope(std::string_view suffix) const {
    if (!m_inScope) {
        m_inScope = files.listFrom([this](const std::string& container) { return isInScope(container); });
        std::erase_if(*m_inScope, [](const GameFile* file) { return isSystemLeftover(file->path); });
    }
    std::vector<const GameFile*> found;
    std::ranges::copy_if(*m_inScope, std::back_inserter(found), [&](const GameFile* file) {
        return endsWithIgnoringCase(file->path, suffix) && !isPassedOver(*file);
    });
    return found;
}

Problem& AssetReport::add(const GameFile& file, Severity severity, std::string_view id, Message message) {
    if (m_problems.size() > limits::problems || !m_said.insert(file.location() + '\n' + message.english()).second)
        return m_repeated;
    if (m_problems.size() == limits::problems) {
        m_problems.push_back({.diagnostic = tooManyProblems({}), .file = file});
        return m_repeated;
    }
    return m_problems.emplace_back(Problem{.diagnostic = {id, severity, {}, std::move(message)}, .file = file});
}

Problem& AssetReport::add(const Namer& place, Severity severity, std::string_view id, Message message) {
    Problem& problem = add(*place.file, severity, id, std::move(message));
    problem.diagnostic.span = place.span;
    if (place.source) {
        problem.source = place.source;
        problem.diagnostic.material = place.name;
        problem.file.reset();
    } else if (const Result<std::string> text =
                   place.span.empty() ? Failure{} : files.readStart(*place.file, place.span.end);
               text && text->size() >= place.span.end) {
        problem.position = LineIndex{*text}.positionOf(place.span.begin);
    }
    return problem;
}

void AssetReport::addUse(const GameFile& file, FileUse use) {
    std::vector<FileUse>& uses = m_uses[&file];
    const auto known = std::ranges::find(uses, use.name, &FileUse::name);
    if (known == uses.end())
        uses.push_back(std::move(use));
    else
        known->inLevel = known->inLevel || use.inLevel;
}

void AssetReport::addImageUse(const FileUse& use) {
    const std::vector<const GameFile*> tried = files.imageCandidates(use.name);
    for (const GameFile* file : tried) {
        addUse(*file, use);
        if (file == tried.back() || facts.image(*file).fate.refusal != ImageRefusal::AsIfAbsent)
            break;
    }
}

const std::vector<FileUse>& AssetReport::usesOf(const GameFile& file) const {
    static const std::vector<FileUse> none;
    const auto found = m_uses.find(&file);
    return found == m_uses.end() ? none : found->second;
}

std::optional<Repair> repairOf(const AssetReport& report, const GameFile& file, Message title,
                               std::function<Result<std::string>(const std::string& bytes)> mended) {
    if (file.packed)
        return std::nullopt;
    const auto changes = [files = report.game.files(), file, stamp = report.files.stampOf(file),
                          mended = std::move(mended)]() -> Result<ChangeSet> {
        if (files->stampOf(file) != stamp)
            return Failure{{LACQUER_TR_NOOP("%1 has changed since it was checked."), file.path}};
        Result<std::string> before = files->read(file);
        Result<std::string> after = before ? mended(*before) : before.failure();
        if (!after)
            return after.failure();
        return ChangeSet{{{file.location(), std::move(*after), unchangedSince(std::move(*before))}}};
    };
    return Repair{std::move(title), changes};
}

std::string someOf(const std::set<std::string>& names) {
    constexpr std::size_t most = 5;
    std::string text;
    std::size_t count = 0;
    for (auto name = names.begin(); name != names.end() && count < most; ++name, ++count)
        text.append(count == 0 ? "" : ", ").append(*name);
    return names.size() > most ? text + " (+" + std::to_string(names.size() - most) + ')' : text;
}

}  // namespace lacquer
