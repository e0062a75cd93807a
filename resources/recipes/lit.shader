<name>
{
<if image>	qer_editorimage <image>
	{
		diffuseMap <image>
<if normal>		normalMap <normal>
<if normal and height>		normalHeightMap <normal>
<if specular>		specularMap <specular>
	}
<if glow>	{
<if glow>		map <glow>
<if glow>		blendFunc add
<if glow>	}
}
