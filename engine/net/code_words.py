"""The words that codes are made of. They are part of the protocol, so no mod changes them."""

from typing import Final

_LISTED: Final = """
acorn actor album alarm amber anchor angel ankle apple apron arrow atlas attic autumn bacon badge
bagel balloon bamboo banjo barrel basket beacon beaver berry bishop blanket bottle breeze brick
bridge bronze bubble bucket button cabin cactus camel candle canyon carpet castle cherry chimney
circus cliff clock cloud clover cobra comet copper coral cotton crater crown crystal daisy dancer
delta denim diamond doctor dolphin donkey dragon dream drum eagle earth echo eclipse elbow ember
engine falcon feather fence fiddle finch flame flute forest fossil fountain fox frost galaxy garden
garlic ghost giant ginger glacier globe goose grape guitar hammer harvest hazel helmet hero hippo
honey hotel husky igloo indigo insect island ivory jacket jaguar jelly jewel jigsaw juice jungle
kayak kettle kitten kiwi koala ladder lagoon lamp lantern laser lemon lentil lilac lion lizard llama
lobster lotus lunar magnet mango maple marble meadow melon meteor mirror mitten monkey moon motor
muffin music napkin nebula nectar needle nickel noodle nutmeg oasis ocean olive onion opera orange
orbit otter oven oyster paddle panda paper parrot peach pebble pencil pepper piano pickle pilot
pirate pizza planet plum pocket pony potato prism pumpkin puzzle quartz queen quilt rabbit radar
rainbow raven ribbon river robot rocket ruby saddle salmon saturn scarf shadow shell silver sister
sketch snail socks spider spoon squid stamp statue storm sugar summer swan tablet teapot temple
tennis thunder tiger timber toast tomato torch tractor trumpet tulip tunnel turtle umbrella unicorn
valley velvet violin volcano waffle wagon walnut water willow window wizard wolf yacht yellow yoga
zebra zigzag
"""
CODE_WORDS: Final = tuple(_LISTED.split())
