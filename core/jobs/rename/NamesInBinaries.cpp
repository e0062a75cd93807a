#include "core/jobs/rename/NamesInBinaries.h"

#include "core/assets/Limits.h"
#include "core/assets/levels/BspFile.h"
#include "core/game/DefinitionIndex.h"
#include "core/jobs/rename/NamesInText.h"

#include <cstring>

namespace lacquer {
namespace {

/// Reads one copy of a file, and changes another.
class BinaryNames {
public:
    BinaryNames(std::string bytes, const Renamer& rename) : m_original{std::move(bytes)}, m_rename{rename} {}

    void followLevel() {
        const BspFile level{m_original};
        for (const Lump lump : {Lump::Materials, Lump::Fogs}) {
            for (std::size_t i = 0; i < level.count(lump); ++i)
                followField(level.record(lump, static_cast<std::int64_t>(i)), 0);
        }
        const BinaryReader& lump = level.bytes(Lump::Entities);
        const std::string before = lump.text(0, lump.size());
        std::string entities = applyEdit(before, renamesInGameText(before, m_rename));
        if (entities == before)
            return;
        entities += '\0';
        putNumber(12, entities.size());
        if (entities.size() > lump.size()) {
            putNumber(8, append(entities));
        } else {
            entities.resize(lump.size());
            m_bytes.replace(offsetOf(lump), entities.size(), entities);
        }
    }

    void followModel() {
        if (m_original.starts_with("IDP3") || m_original.starts_with("IDPC"))
            followMd3(m_original.starts_with("IDPC"));
        else if (m_original.starts_with("INTERQUAKEMODEL"))
            followIqm();
        else if (m_original.starts_with("2LGM"))
            followGhoul2();
        else
            refuse(LACQUER_TR_NOOP("It is not a %1 file."), "MD3");
    }

    Result<std::string> result() { return m_tooLong.empty() ? Result{std::move(m_bytes)} : nameTooLong(m_tooLong); }

private:
    void followMd3(bool packed) {
        const std::size_t shift = packed ? 4 : 0;
        checkLimit(m_file.u32(84), limits::modelSurfaces, "surfaces");
        std::int64_t start = m_file.i32(100 + shift);
        for (std::uint32_t i = 0; i < m_file.u32(84); ++i) {
            const BinaryReader header = m_file.part(start, 1, packed ? 124 : 108, "surface");
            checkLimit(header.u32(76 + shift), 256, "materials of a surface");
            const BinaryReader names =
                m_file.part(start + header.i32(92 + shift), header.i32(76 + shift), 68, "materials");
            for (std::size_t at = 0; at < names.size(); at += 68)
                followField(names, at);
            start += header.u32(header.size() - 4);
        }
    }

    /// Meshes may share their text with others, so the new names go into a longer table at the end.
    void followIqm() {
        checkLimit(m_file.u32(36), limits::modelSurfaces, "surfaces");
        const BinaryReader text = m_file.part(m_file.u32(32), m_file.u32(28), 1, "text");
        const BinaryReader meshes = m_file.part(m_file.u32(40), m_file.u32(36), 24, "meshes");
        std::string table{text.view()};
        for (std::size_t at = 4; at < meshes.size(); at += 24) {
            const std::string name = text.text(meshes.u32(at), 256);
            if (const std::string renamed = m_rename(name, NameRole::Material); renamed != name) {
                putNumber(offsetOf(meshes) + at, table.size());
                table.append(renamed).push_back('\0');
            }
        }
        if (table.size() == text.size())
            return;
        table.resize(aligned(table.size()));
        putNumber(28, table.size());
        putNumber(32, append(table));
        putNumber(20, m_bytes.size());
    }

    void followGhoul2() {
        constexpr std::int64_t headerBytes = 164;
        checkLimit(m_file.u32(152), limits::modelSurfaces, "surfaces");
        followField(m_file.part(0, 1, headerBytes, "header"), 72, NameRole::File, ".gla");
        const BinaryReader tree = m_file.part(headerBytes, m_file.i32(152), 4, "surfaces");
        for (std::size_t at = 0; at < tree.size(); at += 4)
            followField(m_file.part(headerBytes + tree.i32(at), 1, 144, "surface"), 68);
    }

    void followField(const BinaryReader& record, std::size_t offset, NameRole role = NameRole::Material,
                     const std::string& unwrittenEnding = {}) {
        constexpr std::size_t fieldBytes = longestMaterialName + 1;
        const std::string name = record.text(offset, fieldBytes) + unwrittenEnding;
        std::string renamed = m_rename(name, role);
        if (renamed == name)
            return;
        if (renamed.size() > longestMaterialName)
            m_tooLong = renamed;
        renamed.resize(renamed.size() - unwrittenEnding.size());
        renamed.resize(fieldBytes);
        m_bytes.replace(offsetOf(record) + offset, fieldBytes, renamed);
    }

    static std::size_t aligned(std::size_t size) { return (size + 3) / 4 * 4; }

    std::size_t offsetOf(const BinaryReader& part) const {
        return static_cast<std::size_t>(part.data() - m_file.data());
    }

    void putNumber(std::size_t offset, std::size_t number) {
        const auto value = static_cast<std::uint32_t>(number);
        std::memcpy(&m_bytes[offset], &value, sizeof value);
    }

    /// Gives the offset.
    std::size_t append(std::string_view part) {
        m_bytes.resize(aligned(m_bytes.size()));
        return m_bytes.append(part).size() - part.size();
    }

    std::string m_original;
    const Renamer& m_rename;
    BinaryReader m_file{m_original};
    std::string m_bytes = m_original;
    std::string m_tooLong;
};

Result<std::string> renamedBy(void (BinaryNames::*follow)(), BinaryNames&& names, std::string_view path) {
    const Result<> read = readOrRefuse(path, [&] {
        (names.*follow)();
        return std::monostate{};
    });
    return read ? names.result() : read.failure();
}

}  // namespace

Result<std::string> renamedInLevel(std::string bytes, std::string_view path, const Renamer& rename) {
    return renamedBy(&BinaryNames::followLevel, {std::move(bytes), rename}, path);
}

Result<std::string> renamedInModel(std::string bytes, std::string_view path, const Renamer& rename) {
    return renamedBy(&BinaryNames::followModel, {std::move(bytes), rename}, path);
}

Failure nameTooLong(std::string_view name) {
    return {{LACQUER_TR_NOOP("With that name, %1 would have more than %2 bytes. Choose a shorter one."), name,
             longestMaterialName}};
}

}  // namespace lacquer
