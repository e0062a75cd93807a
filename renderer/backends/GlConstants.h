#pragma once

// The values of the OpenGL specification that the back ends use, so that no system header is needed.

namespace lacquer::gl {

using Enum = unsigned;

inline constexpr Enum renderer = 0x1F01;
inline constexpr Enum version = 0x1F02;
inline constexpr Enum extensions = 0x1F03;
inline constexpr Enum numExtensions = 0x821D;
inline constexpr Enum maxTextureSize = 0x0D33;
inline constexpr Enum maxTextureUnits = 0x84E2;
inline constexpr Enum maxVertexUniformComponents = 0x8B4A;
inline constexpr Enum maxVertexUniformVectors = 0x8DFB;
inline constexpr Enum maxFragmentUniformComponents = 0x8B49;
inline constexpr Enum maxFragmentUniformVectors = 0x8DFD;
inline constexpr Enum contextProfileMask = 0x9126;
inline constexpr Enum contextCoreProfileBit = 0x00000001;

inline constexpr Enum alphaTest = 0x0BC0;
inline constexpr Enum fog = 0x0B60;
inline constexpr Enum fogDensity = 0x0B62;
inline constexpr Enum fogStart = 0x0B63;
inline constexpr Enum fogEnd = 0x0B64;
inline constexpr Enum fogMode = 0x0B65;
inline constexpr Enum fogColor = 0x0B66;
inline constexpr Enum exp = 0x0800;
inline constexpr Enum exp2 = 0x0801;
inline constexpr Enum blend = 0x0BE2;
inline constexpr Enum cullFace = 0x0B44;
inline constexpr Enum depthTest = 0x0B71;
inline constexpr Enum dither = 0x0BD0;
inline constexpr Enum polygonOffsetFill = 0x8037;
inline constexpr Enum scissorTest = 0x0C11;
inline constexpr Enum stencilTest = 0x0B90;
inline constexpr Enum outOfMemory = 0x0505;
inline constexpr Enum texture2d = 0x0DE1;

inline constexpr Enum never = 0x0200;
inline constexpr Enum less = 0x0201;
inline constexpr Enum equal = 0x0202;
inline constexpr Enum lequal = 0x0203;
inline constexpr Enum greater = 0x0204;
inline constexpr Enum notequal = 0x0205;
inline constexpr Enum gequal = 0x0206;
inline constexpr Enum always = 0x0207;
inline constexpr Enum front = 0x0404;
inline constexpr Enum back = 0x0405;
inline constexpr Enum ccw = 0x0901;

inline constexpr Enum zero = 0;
inline constexpr Enum one = 1;
inline constexpr Enum srcColor = 0x0300;
inline constexpr Enum oneMinusSrcColor = 0x0301;
inline constexpr Enum srcAlpha = 0x0302;
inline constexpr Enum oneMinusSrcAlpha = 0x0303;
inline constexpr Enum dstAlpha = 0x0304;
inline constexpr Enum oneMinusDstAlpha = 0x0305;
inline constexpr Enum dstColor = 0x0306;
inline constexpr Enum oneMinusDstColor = 0x0307;
inline constexpr Enum srcAlphaSaturate = 0x0308;

inline constexpr Enum colorBufferBit = 0x00004000;
inline constexpr Enum depthBufferBit = 0x00000100;
inline constexpr Enum lines = 0x0001;
inline constexpr Enum triangles = 0x0004;
inline constexpr Enum unsignedByte = 0x1401;
inline constexpr Enum unsignedShort = 0x1403;
inline constexpr Enum unsignedInt = 0x1405;
inline constexpr Enum floatType = 0x1406;
inline constexpr Enum depthComponent = 0x1902;
inline constexpr Enum depthComponent24 = 0x81A6;
inline constexpr Enum rgb = 0x1907;
inline constexpr Enum rgba = 0x1908;
inline constexpr Enum rgba8 = 0x8058;

inline constexpr Enum texture0 = 0x84C0;
inline constexpr Enum textureMagFilter = 0x2800;
inline constexpr Enum textureMinFilter = 0x2801;
inline constexpr Enum textureWrapS = 0x2802;
inline constexpr Enum textureWrapT = 0x2803;
inline constexpr Enum nearest = 0x2600;
inline constexpr Enum linear = 0x2601;
inline constexpr Enum linearMipmapLinear = 0x2703;
inline constexpr Enum repeat = 0x2901;
inline constexpr Enum clamp = 0x2900;
inline constexpr Enum clampToEdge = 0x812F;

inline constexpr Enum modelview = 0x1700;
inline constexpr Enum projection = 0x1701;
inline constexpr Enum texture = 0x1702;
inline constexpr Enum textureEnv = 0x2300;
inline constexpr Enum textureEnvMode = 0x2200;
inline constexpr Enum modulate = 0x2100;
inline constexpr Enum add = 0x0104;
inline constexpr Enum vertexArray = 0x8074;
inline constexpr Enum colorArray = 0x8076;
inline constexpr Enum textureCoordArray = 0x8078;

inline constexpr Enum arrayBuffer = 0x8892;
inline constexpr Enum elementArrayBuffer = 0x8893;
inline constexpr Enum staticDraw = 0x88E4;
inline constexpr Enum streamDraw = 0x88E0;
inline constexpr Enum mapWriteBit = 0x0002;
inline constexpr Enum mapPersistentBit = 0x0040;
inline constexpr Enum mapCoherentBit = 0x0080;
inline constexpr Enum syncGpuCommandsComplete = 0x9117;
inline constexpr Enum syncFlushCommandsBit = 0x00000001;
inline constexpr Enum timeoutExpired = 0x911B;

inline constexpr Enum framebuffer = 0x8D40;
inline constexpr Enum framebufferBinding = 0x8CA6;
inline constexpr Enum colorAttachment0 = 0x8CE0;
inline constexpr Enum depthAttachment = 0x8D00;

inline constexpr Enum vertexShader = 0x8B31;
inline constexpr Enum fragmentShader = 0x8B30;
inline constexpr Enum linkStatus = 0x8B82;

}  // namespace lacquer::gl
