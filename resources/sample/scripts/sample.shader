// Welcome to Lacquer's sample game. Put the caret in a material to see it,
// then change any number: the picture follows as you type.

// A lit wall with a glow. A material is a stack of stages, drawn in order.
textures/sample/wall_glow
{
	qer_editorimage textures/sample/wall.jpg
	{
		// First the light that the map compiler baked.
		map $lightmap
		rgbGen identity
	}
	{
		// "filter" multiplies, so the stone is dark where the light is.
		map textures/sample/wall.jpg
		blendFunc filter
		rgbGen identity
	}
	{
		// "add" only brightens, so the inlay shines even in shadow.
		// Try: wave <shape> <base> <amplitude> <phase> <cycles a second>
		map textures/sample/wall_light.jpg
		blendFunc add
		rgbGen wave sin 0.7 0.3 0 0.3
	}
}

// textures/sample/stone and textures/sample/roof have no script. The game
// makes one for them: the lightmap, filtered by the image of that name.

// Polished stone: a faint reflection over an ordinary lit floor.
textures/sample/floor
{
	qer_editorimage textures/sample/floor.jpg
	{
		map $lightmap
		rgbGen identity
	}
	{
		map textures/sample/floor.jpg
		blendFunc filter
		rgbGen identity
	}
	{
		// "environment" slides the image as the eye moves.
		map textures/sample/gloss.jpg
		tcGen environment
		blendFunc add
		rgbGen const ( 0.1 0.1 0.14 )
	}
}

// The same recipe with a stronger reflection looks wet. Turn it in the view.
textures/sample/lacquer
{
	qer_editorimage textures/sample/lacquer.jpg
	{
		map $lightmap
		rgbGen identity
	}
	{
		map textures/sample/lacquer.jpg
		blendFunc filter
		rgbGen identity
	}
	{
		map textures/sample/gloss.jpg
		tcGen environment
		blendFunc add
	}
}

// Metal is nothing but reflection.
textures/sample/gold
{
	qer_editorimage textures/sample/gold.jpg
	surfaceparm nolightmap
	{
		map textures/sample/gold.jpg
		tcGen environment
	}
}

// A crust drifting on molten rock. It has no lightmap: it is its own light.
textures/sample/lava
{
	qer_editorimage textures/sample/lava.jpg
	surfaceparm lava
	surfaceparm nolightmap
	q3map_surfacelight 600
	{
		// tcMod moves the image. "turb" makes it churn:
		// turb <unused> <amplitude> <phase> <cycles a second>
		map textures/sample/lava.jpg
		tcMod turb 0 0.12 0 0.15
		tcMod scroll -0.08 0.02
	}
	{
		// "blend" lays an image on top, as far as its alpha says.
		map textures/sample/lava_crust.png
		blendFunc blend
		tcMod turb 0 0.02 0 0.1
		tcMod scroll -0.04 0
	}
	{
		map textures/sample/lava.jpg
		blendFunc add
		rgbGen wave sin 0.1 0.08 0 0.4
		tcMod scale 0.4 0.4
		tcMod scroll 0.02 0.01
	}
}

// Two layers that cross never seem to repeat.
textures/sample/water
{
	qer_editorimage textures/sample/water.jpg
	surfaceparm water
	surfaceparm trans
	surfaceparm nonsolid
	surfaceparm nolightmap
	cull none
	// Real waves, which move vertices. tessSize asks the map compiler for enough.
	tessSize 32
	deformVertexes wave 120 sin 0 1.5 0 0.4
	{
		map textures/sample/water.jpg
		blendFunc blend
		alphaGen const 0.55
		tcMod turb 0 0.05 0 0.2
		tcMod scroll 0.03 0.02
	}
	{
		map textures/sample/caustics.jpg
		blendFunc add
		rgbGen const ( 0.1 0.14 0.16 )
		tcMod scale 0.7 0.7
		tcMod turb 0 0.06 0.5 0.15
		tcMod scroll -0.02 0.03
	}
}

// The tiles under the water, with light playing on them.
textures/sample/mosaic
{
	qer_editorimage textures/sample/mosaic.jpg
	{
		map $lightmap
		rgbGen identity
	}
	{
		map textures/sample/mosaic.jpg
		blendFunc filter
		rgbGen identity
	}
	{
		// This blend brightens what is already there, as light would.
		map textures/sample/caustics.jpg
		blendFunc GL_DST_COLOR GL_ONE
		rgbGen identity
		tcMod scale 0.6 0.6
		tcMod scroll 0.05 -0.04
	}
}

// A flip book of eight pictures, at ten a second. The second stage is one
// picture ahead, and the two waves fade each picture into the next.
textures/sample/flame
{
	qer_editorimage textures/sample/flame1.jpg
	surfaceparm trans
	surfaceparm nonsolid
	surfaceparm nolightmap
	cull none
	// Turns about its long axis to face the eye.
	deformVertexes autosprite2
	{
		animMap 10 textures/sample/flame1.jpg textures/sample/flame2.jpg textures/sample/flame3.jpg textures/sample/flame4.jpg textures/sample/flame5.jpg textures/sample/flame6.jpg textures/sample/flame7.jpg textures/sample/flame8.jpg
		blendFunc add
		rgbGen wave inverseSawtooth 0 1 0 10
	}
	{
		animMap 10 textures/sample/flame2.jpg textures/sample/flame3.jpg textures/sample/flame4.jpg textures/sample/flame5.jpg textures/sample/flame6.jpg textures/sample/flame7.jpg textures/sample/flame8.jpg textures/sample/flame1.jpg
		blendFunc add
		rgbGen wave sawtooth 0 1 0 10
	}
}

// The glow in the air around a fire. "autosprite" always faces the eye.
textures/sample/halo
{
	qer_editorimage textures/sample/halo.jpg
	surfaceparm trans
	surfaceparm nonsolid
	surfaceparm nolightmap
	deformVertexes autosprite
	{
		// The image is white; this is red, green and blue from 0 to 1.
		clampMap textures/sample/halo.jpg
		blendFunc add
		rgbGen const ( 0.5 0.22 0.06 )
	}
}

// The same image in another colour, breathing.
textures/sample/orb_halo
{
	qer_editorimage textures/sample/halo.jpg
	surfaceparm trans
	surfaceparm nonsolid
	surfaceparm nolightmap
	deformVertexes autosprite
	{
		// "clampMap" does not repeat, so the image can shrink without neighbours.
		clampMap textures/sample/halo.jpg
		blendFunc add
		rgbGen const ( 0.15 0.6 0.65 )
		tcMod stretch sin 0.9 0.1 0 0.3
	}
}

// The pool's images again, put to another use.
textures/sample/orb
{
	qer_editorimage textures/sample/caustics.jpg
	surfaceparm nolightmap
	{
		map textures/sample/water.jpg
		tcGen environment
		tcMod rotate 12
	}
	{
		map textures/sample/caustics.jpg
		blendFunc add
		tcMod scroll 0.06 0.1
	}
	{
		map textures/sample/caustics.jpg
		blendFunc add
		rgbGen wave sin 0.5 0.3 0 0.3
		tcMod scale 0.5 1
		tcMod scroll -0.04 0.05
	}
}

// Paper lit from inside, swaying a little.
textures/sample/lantern
{
	qer_editorimage textures/sample/lantern.jpg
	surfaceparm nolightmap
	// move <x> <y> <z>, then a wave
	deformVertexes move 1 0 0 sin 0 0.8 0 0.35
	{
		map textures/sample/lantern.jpg
		rgbGen wave triangle 0.95 0.05 0 2.3
	}
}

// A grate has holes, not transparency: each pixel is drawn or it is not.
textures/sample/grate
{
	qer_editorimage textures/sample/grate.png
	surfaceparm trans
	surfaceparm alphashadow
	cull none
	{
		// Keeps the pixels whose alpha is at least a half.
		map textures/sample/grate.png
		alphaFunc GE128
		depthWrite
		rgbGen identity
	}
	{
		// "equal" lights only the pixels that were kept. Remove it and see.
		map $lightmap
		blendFunc filter
		depthFunc equal
		rgbGen identity
	}
}

// Cloth is cut out like the grate, seen from both sides, and blown about.
textures/sample/banner
{
	qer_editorimage textures/sample/banner.png
	surfaceparm trans
	surfaceparm nonsolid
	cull none
	tessSize 16
	// wave <length> <shape> <base> <amplitude> <phase> <cycles a second>
	deformVertexes wave 90 sin 0 2.5 0 0.5
	deformVertexes wave 37 sin 0 0.8 0 0.9
	{
		map textures/sample/banner.png
		alphaFunc GE128
		depthWrite
		rgbGen identity
	}
	{
		map $lightmap
		blendFunc filter
		depthFunc equal
		rgbGen identity
	}
}

// Stained glass tints what lies behind it, then adds a light of its own.
textures/sample/glass
{
	qer_editorimage textures/sample/glass.jpg
	surfaceparm trans
	surfaceparm nolightmap
	cull none
	{
		map textures/sample/glass.jpg
		blendFunc filter
		rgbGen identity
	}
	{
		map textures/sample/glass.jpg
		blendFunc add
		rgbGen wave sin 0.65 0.08 0 0.15
	}
	{
		map textures/sample/gloss.jpg
		tcGen environment
		blendFunc add
		rgbGen const ( 0.15 0.15 0.15 )
	}
}

// A decal lies exactly on the floor. Without polygonOffset the two would flicker.
textures/sample/emblem
{
	qer_editorimage textures/sample/emblem.png
	surfaceparm trans
	surfaceparm nonsolid
	surfaceparm nolightmap
	polygonOffset
	{
		map textures/sample/emblem.png
		blendFunc blend
		alphaGen const 0.75
	}
}

// A sky is a box of six pictures, and its stages are clouds on a dome.
textures/sample/sky
{
	qer_editorimage env/sample/dusk_rt.jpg
	surfaceparm sky
	surfaceparm noimpact
	surfaceparm nolightmap
	// The moon, for the map compiler: q3map_sun <red> <green> <blue> <strength> <azimuth> <elevation>
	q3map_sun 0.66 0.74 1 18 46 29
	// skyParms <box> <cloud height> -
	skyParms env/sample/dusk 512 -
	{
		map textures/sample/clouds.jpg
		blendFunc add
		tcMod scale 2 2
		tcMod scroll 0.008 0.004
	}
}

// Fog fills its brush, and needs no stage.
textures/sample/mist
{
	qer_editorimage textures/sample/clouds.jpg
	surfaceparm fog
	surfaceparm trans
	surfaceparm nonsolid
	surfaceparm nolightmap
	// fogParms ( <red> <green> <blue> ) <distance at which nothing shows through>
	fogParms ( 0.55 0.42 0.85 ) 400
}

// The game draws the reflection first, and this material over it. The level
// needs a misc_portal_surface within 64 units.
textures/sample/mirror
{
	qer_editorimage textures/sample/gloss.jpg
	surfaceparm nolightmap
	portal
	{
		// Without depthWrite, whatever lies behind the mirror would cover it.
		map textures/sample/gloss.jpg
		blendFunc blend
		alphaGen const 0.15
		depthWrite
	}
}

// Models have no lightmap. "lightingDiffuse" shades them by the light where they stand.
models/sample/vase
{
	{
		map models/sample/vase.jpg
		rgbGen lightingDiffuse
	}
	{
		map textures/sample/gloss.jpg
		tcGen environment
		blendFunc add
	}
}

// A picture for the HUD. It stays sharp whatever the player's texture quality.
gfx/sample/badge
{
	nopicmip
	nomipmaps
	{
		clampMap gfx/sample/badge.png
		blendFunc blend
	}
	{
		// rotate <degrees a second>
		clampMap gfx/sample/badge_ring.jpg
		blendFunc add
		tcMod rotate 90
	}
}
