"""The words of the scenes that show one thing and its parts. They are among `scenes.SCENES`."""

from engine.lines import S_

WHOLES = {
    "bicycle": (
        S_("A bicycle"),
        {
            "wheel": (S_("the wheel"), S_("The wheel is part of the bicycle.")),
            "handlebars": (S_("the handlebars"), S_("The handlebars steer the bicycle.")),
            "pedal": (S_("the pedal"), S_("The pedal makes the bicycle go.")),
        },
    ),
    "house": (
        S_("A house"),
        {
            "roof": (S_("the roof"), S_("The roof keeps the house dry.")),
            "door": (S_("the door"), S_("The door is part of the house.")),
            "window": (S_("the window"), S_("The window lets light into the house.")),
        },
    ),
    "tree": (
        S_("A tree"),
        {
            "leaves": (S_("the leaves"), S_("The leaves grow on the tree.")),
            "trunk": (S_("the trunk"), S_("The trunk is part of the tree.")),
            "roots": (S_("the roots"), S_("The roots are under the ground.")),
        },
    ),
    "fish": (
        S_("A fish"),
        {
            "fin": (S_("the fin"), S_("The fin is part of the fish.")),
            "scales": (S_("the scales"), S_("The scales cover the fish.")),
            "fish-tail": (S_("the fish’s tail"), S_("The fish swims with its tail.")),
        },
    ),
    "aeroplane": (
        S_("An aeroplane"),
        {
            "wing": (S_("the wing"), S_("The wing is part of the aeroplane.")),
            "propeller": (S_("the propeller"), S_("The propeller pulls the aeroplane along.")),
            "plane-tail": (
                S_("the aeroplane’s tail"),
                S_("The tail is at the back of the aeroplane."),
            ),
        },
    ),
    "face": (
        S_("A face"),
        {
            "nose": (S_("the nose"), S_("The girl has a pink bunny nose.")),
            "ear": (S_("the bunny ears"), S_("The bunny ears are on the girl’s head.")),
            "hair": (S_("the hair"), S_("The girl has curly hair.")),
        },
    ),
    "clock": (
        S_("An alarm clock"),
        {
            "bell": (S_("the bell"), S_("The bell is part of the clock.")),
            "hands": (S_("the clock hands"), S_("The hands go around the clock.")),
            "numbers": (S_("the numbers"), S_("The numbers are on the clock.")),
        },
    ),
    "teapot": (
        S_("A teapot"),
        {
            "lid": (S_("the lid"), S_("The lid is on the teapot.")),
            "spout": (S_("the spout"), S_("The tea comes out of the spout.")),
            "handle": (S_("the handle"), S_("The handle is part of the teapot.")),
        },
    ),
    "coat": (
        S_("A coat"),
        {
            "sleeve": (S_("the sleeve"), S_("The sleeve is part of the coat.")),
            "button": (S_("the button"), S_("The button keeps the coat closed.")),
            "pocket": (S_("the pocket"), S_("The coat has a red pocket.")),
        },
    ),
    "lamp": (
        S_("A lamp"),
        {
            "lampshade": (S_("the lampshade"), S_("The lampshade is on the lamp.")),
            "bulb": (S_("the light bulb"), S_("The light bulb is under the lampshade.")),
            "plug": (S_("the plug"), S_("The plug is part of the lamp.")),
        },
    ),
    "ship": (
        S_("A ship"),
        {
            "sail": (S_("the sail"), S_("The sail is part of the ship.")),
            "mast": (S_("the mast"), S_("The mast holds up the sail.")),
            "anchor": (S_("the anchor"), S_("The anchor keeps the ship still.")),
        },
    ),
    "ice-cream": (
        S_("An ice cream"),
        {
            "cherry": (S_("the cherry"), S_("The cherry is on the ice cream.")),
            "scoop": (S_("the scoop"), S_("The scoop of ice cream is in the cone.")),
            "cone": (S_("the cone"), S_("The cone is part of the ice cream.")),
        },
    ),
}
