<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="bodies" tilewidth="100" tileheight="100" tilecount="6" columns="0" objectalignment="center">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="planet">
  <image width="100" height="100" source="pictures/planet-human.svg"/>
 </tile>
 <tile id="1" type="planet">
  <image width="100" height="100" source="pictures/planet-alien.svg"/>
 </tile>
 <tile id="2" type="brown">
  <image width="100" height="100" source="pictures/asteroid-brown.svg"/>
 </tile>
 <tile id="3" type="gray">
  <image width="100" height="100" source="pictures/asteroid-gray.svg"/>
 </tile>
 <tile id="4" type="yellow">
  <image width="100" height="100" source="pictures/asteroid-yellow.svg"/>
 </tile>
 <tile id="5" type="centre">
  <image width="100" height="100" source="pictures/asteroid-centre.svg"/>
 </tile>
</tileset>
