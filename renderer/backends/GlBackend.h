#pragma once

#include "renderer/backends/Backend.h"
#include "renderer/backends/GlVertexMemory.h"

namespace lacquer {

/// What all versions of OpenGL do alike: textures, raster state, clearing and reading.
class GlBackend : public Backend {
public:
    BackendKind kind() const final { return m_kind; }
    const Capabilities& capabilities() const final { return m_capabilities; }
    const std::string& driver() const final { return m_driver; }

    bool upload(const Texture& texture) final;
    bool isShortOfMemory() const final;
    void upload(const VertexBuffer& buffer) final { m_memory.upload(buffer); }
    void makeRoom() override;
    void begin(const PassList& list, glm::ivec2 size, std::optional<PixelRect> clip) final;
    void clearColor(const glm::vec3& color) final;
    void makeOpaque() final;
    void draw(std::span<const Pass> passes) final;
    void addBlurred(PassTarget /*source*/, float /*threshold*/, float /*strength*/) override {}
    void screenWithSide() override {}
    void startKeepingAlpha() override {}
    void stopKeepingAlpha() override {}
    void end() final;
    void finish() final { m_gl.finish(); }
    void readPixels(const PixelRect& area, std::uint8_t* rgba) final;

protected:
    GlBackend(BackendKind kind, const GlLoader& loader, const GlInfo& info, const std::optional<GlBuffers>& buffers,
              const std::optional<GlBufferStorage>& storage);

    virtual void enterContext() = 0;
    /// Sets everything that turns the pass's arrays and textures into colours. If it fails, the pass is left out.
    virtual bool setShading(const Pass& pass, const PassList& list) = 0;
    virtual void leaveContext() = 0;
    /// Only a back end that claims `Capabilities::sceneDepth` is given passes for the side buffer.
    virtual void selectTarget(PassTarget /*target*/) {}

    void selectUnit(std::size_t unit);
    void bindTexture(std::size_t unit, const Texture& texture);
    /// Selects the unit, for a texture that is none of the world's.
    void takeOverUnit(std::size_t unit);
    void setRaster(const RasterState& state, bool force = false);
    void setBlend(Blend blend);
    void setEnabled(gl::Enum capability, bool enabled) const;

    GlCommon m_gl;
    Capabilities m_capabilities;
    GlVertexMemory m_memory;
    /// Of the frame.
    glm::ivec2 m_size{0};
    /// Null with only one texture unit.
    GlEntry<void, gl::Enum> m_activeTexture = nullptr;

private:
    struct UploadedTexture {
        GlName name;
        std::weak_ptr<const Texture> owner;
        std::uint32_t revision = 0;
        bool isRefused = false;
    };

    /// False if the driver lacks the memory.
    bool send(const Texture& texture) const;

    BackendKind m_kind;
    std::string m_driver;
    gl::Enum m_clampMode;
    gl::Enum m_textureFormat;
    bool m_anyTextureSize;
    std::unordered_map<const Texture*, UploadedTexture> m_textures;

    const PassList* m_list = nullptr;
    std::array<const Texture*, maxPassTextures> m_boundTextures{};
    std::size_t m_unit = 0;
    RasterState m_raster;
    Blend m_blend;
};

gl::Enum glCompare(Compare compare);

std::unique_ptr<Backend> makeFixedFunctionBackend(const GlLoader& loader, const GlInfo& info);
/// Fails if the driver cannot compile the simplest program.
Result<std::unique_ptr<Backend>> makeShaderBackend(BackendKind kind, const GlLoader& loader, const GlInfo& info);

}  // namespace lacquer
