// Memory layouts and call tables of ioquake3's renderer libraries (interface 8, x86-64).
#pragma once

#include <cstdint>

namespace abi {

constexpr int interfaceVersion = 8;
constexpr int pathSize = 64;
constexpr int displayInfoSize = 11332;

enum PrintLevel { PrintInfo = 0, PrintDeveloper = 1, PrintWarning = 2 };
enum LightmapIndex { LightmapFirst = 0, LightmapModel = -1, LightmapVertex = -3, Lightmap2d = -4 };
enum EntityKind { EntityModel = 0, EntitySprite = 2, EntityPortal = 7 };
constexpr int viewWithoutWorld = 1;
constexpr int imageMipmapped = 0x01;
constexpr int imageClamped = 0x40;

struct Cvar {
    const char* name;
    const char* text;
    const char* unusedText[2];
    int flags;
    int modified;
    int modifications;
    float number;
    int integer;
    char unused[68];
};

struct Entity {
    int kind;
    int effects;
    int model;
    float lightingOrigin[3];
    float shadowPlane;
    float axis[3][3];
    int scaled;
    float origin[3];
    int frame;
    float previousOrigin[3];
    int previousFrame;
    float previousWeight;
    int skinIndex;
    int skin;
    int material;
    uint8_t color[4];
    float textureOffset[2];
    float timeOffset;
    float radius;
    float rotation;
};

struct View {
    int x, y, width, height;
    float fovX, fovY;
    float origin[3];
    float axis[3][3];
    int milliseconds;
    int flags;
    uint8_t hiddenAreas[32];
    char text[8][32];
};

// What the renderer offers.
struct Exports {
    void (*shutdown)(int destroyWindow);
    void (*beginRegistration)(void* displayInfo);
    int (*registerModel)(const char*);
    int (*registerSkin)(const char*);
    int (*registerMaterial)(const char*);
    void* unused0;
    void (*loadWorld)(const char*);
    void* unused1;
    void (*endRegistration)();
    void (*clearScene)();
    void (*addEntity)(const Entity*);
    void* unused2[2];
    void (*addLight)(const float* origin, float radius, float r, float g, float b);
    void* unused3;
    void (*renderScene)(const View*);
    void* unused4[3];
    void (*uploadVideo)(int w, int h, int columns, int rows, const uint8_t* rgba, int slot, int dirty);
    void (*beginFrame)(int eye);
    void (*endFrame)(int*, int*);
    void* unused5[4];
    void (*remapMaterial)(const char* from, const char* to, const char* timeOffset);
};

// What the renderer needs.
struct Imports {
    void (*print)(int level, const char* format, ...);
    void (*fail)(int level, const char* format, ...);
    int (*milliseconds)();
    void* (*hunkAllocate)(int size, int end);
    void* (*tempAllocate)(int size);
    void (*tempFree)(void*);
    void* (*allocate)(int size);
    void (*free)(void*);
    Cvar* (*cvarGet)(const char* name, const char* fallback, int flags);
    void (*cvarSet)(const char* name, const char* value);
    void (*cvarSetNumber)(const char* name, float value);
    void (*cvarLimit)(Cvar*, float low, float high, int integral);
    void (*cvarDescribe)(Cvar*, const char*);
    int (*cvarInteger)(const char* name);
    void (*commandAdd)(const char*, void (*)());
    void (*commandRemove)(const char*);
    int (*argumentCount)();
    const char* (*argument)(int);
    void (*commandRun)(int when, const char*);
    uint8_t* (*clusterVisibility)(int cluster);
    void (*drawCollision)(void*);
    int (*fileInArchive)(const char*, int* checksum);
    long (*fileRead)(const char*, void** contents);
    void (*fileFree)(void*);
    char** (*fileList)(const char* folder, const char* extension, int* count);
    void (*fileListFree)(char**);
    void (*fileWrite)(const char*, const void*, int);
    int (*fileExists)(const char*);
    void (*videoUpload)(int handle);
    int (*videoOpen)(const char*, int x, int y, int w, int h, int flags);
    int (*videoAdvance)(int handle);
    void (*captureWrite)(const uint8_t*, int);
    void (*inputStart)(void* window);
    void (*inputStop)();
    void (*inputRestart)();
    long (*truncate)(float);
    void (*setEnvironment)(const char*, const char*);
    void (*prepareSafeGl)();
    void (*prepareGl)();
    int (*lowOnMemory)();
};

// Everything below describes the opengl1 renderer only.

struct Image {
    char name[pathSize];
    int width, height;
    int unused[7];
    int flags;
    Image* next;
};

struct Wave {
    int function;
    float base, amplitude, phase, frequency;
};

struct Deform {
    int kind;
    float direction[3];
    Wave wave;
    float spread;
    float bulgeWidth, bulgeHeight, bulgeSpeed;
};

struct TcMod {
    int kind;
    Wave wave;
    float matrix[4];
    float translate[2];
    float scale[2];
    float scroll[2];
    float degreesPerSecond;
};

struct Texture {
    const Image* frames[8];
    int frameCount;
    float framesPerSecond;
    int tcGen;
    float tcGenVectors[2][3];
    int tcModCount;
    const TcMod* tcMods;
    int videoHandle;
    int isLightmap;
    int isVideo;
};

struct Stage {
    int active;
    Texture textures[2];
    Wave rgbWave;
    int rgbGen;
    Wave alphaWave;
    int alphaGen;
    uint8_t constantColor[4];
    uint32_t stateBits;
    int fogAdjustment;
    int detail;
};

struct Material {
    char name[pathSize];
    int lightmapIndex;
    int index;
    int sortedIndex;
    float sort;
    int fellBack;
    int scripted;
    uint32_t surfaceFlags;
    uint32_t contentFlags;
    int entityMergable;
    int isSky;
    float cloudHeight;
    const Image* outerBox[6];
    const Image* innerBox[6];
    float fogColor[3];
    float fogDepth;
    float portalRange;
    int combineMode;
    int cull;
    int polygonOffset;
    int noMipMaps;
    int noPicMip;
    int fogPass;
    int unused0[4];
    int deformCount;
    Deform deforms[3];
    int passCount;
    const Stage* stages[8];
    void* unused1;
    double clampTime;
    double timeOffset;
    void* unused2[2];
};

}  // namespace abi
