"""The words of the built-in scenes. Each is drawn in img/scenes/, under the same ids."""

from typing import NamedTuple

from engine.i18n import N_


class Scene(NamedTuple):
    title: str
    parts: dict[str, tuple[str, str]]
    """Each part's name, and what is said when it is found."""


SCENES = {
    "nest": Scene(
        N_("A bird in a nest on a branch"),
        {
            "bird": (N_("the bird"), N_("The bird is in the nest.")),
            "nest": (N_("the nest"), N_("The nest is on the branch.")),
            "branch": (N_("the branch"), N_("The branch is under the nest.")),
        },
    ),
    "pond": Scene(
        N_("A frog on a lily pad in a pond"),
        {
            "frog": (N_("the frog"), N_("The frog is on the lily pad.")),
            "lily-pad": (N_("the lily pad"), N_("The lily pad is in the pond.")),
            "pond": (N_("the pond"), N_("The frog lives in the pond.")),
        },
    ),
    "party": Scene(
        N_("A cake on a plate on a table"),
        {
            "cake": (N_("the cake"), N_("The cake is on the plate.")),
            "plate": (N_("the plate"), N_("The plate is on the table.")),
            "table": (N_("the table"), N_("The table is under the plate.")),
        },
    ),
    "nap": Scene(
        N_("A cat in a basket on a rug"),
        {
            "cat": (N_("the cat"), N_("The cat is in the basket.")),
            "basket": (N_("the basket"), N_("The basket is on the rug.")),
            "rug": (N_("the rug"), N_("The rug is under the basket.")),
        },
    ),
    "bath": Scene(
        N_("A duck on a dog in a bathtub"),
        {
            "dog": (N_("the dog"), N_("The dog is in the bathtub.")),
            "bathtub": (N_("the bathtub"), N_("The dog splashes in the bathtub.")),
            "duck": (N_("the duck"), N_("The duck is on the dog’s head.")),
        },
    ),
    "bedtime": Scene(
        N_("A teddy in bed with a book"),
        {
            "teddy": (N_("the teddy"), N_("The teddy is in the bed.")),
            "bed": (N_("the bed"), N_("The bed keeps the teddy warm.")),
            "book": (N_("the book"), N_("The book is on the bed.")),
        },
    ),
    "magic": Scene(
        N_("A rabbit in a hat on a drum"),
        {
            "rabbit": (N_("the rabbit"), N_("The rabbit is in the hat.")),
            "hat": (N_("the hat"), N_("The hat is on the drum.")),
            "drum": (N_("the drum"), N_("The drum is under the hat.")),
        },
    ),
    "island": Scene(
        N_("A monkey in a palm tree on an island"),
        {
            "monkey": (N_("the monkey"), N_("The monkey is in the palm tree.")),
            "palm-tree": (N_("the palm tree"), N_("The palm tree is on the island.")),
            "island": (N_("the island"), N_("The monkey lives on the island.")),
        },
    ),
    "rain": Scene(
        N_("A mouse in a boot under an umbrella"),
        {
            "mouse": (N_("the mouse"), N_("The mouse is in the boot.")),
            "boot": (N_("the boot"), N_("The boot is under the umbrella.")),
            "umbrella": (N_("the umbrella"), N_("The umbrella is over the mouse.")),
        },
    ),
    "garden": Scene(
        N_("A bee on a flower in a watering can"),
        {
            "bee": (N_("the bee"), N_("The bee is on the flower.")),
            "flower": (N_("the flower"), N_("The flower is in the watering can.")),
            "watering-can": (N_("the watering can"), N_("The watering can holds the flower.")),
        },
    ),
    "snow": Scene(
        N_("A penguin in a scarf on a sled"),
        {
            "penguin": (N_("the penguin"), N_("The penguin is on the sled.")),
            "scarf": (N_("the scarf"), N_("The scarf is around the penguin’s neck.")),
            "sled": (N_("the sled"), N_("The sled is under the penguin.")),
        },
    ),
    "harvest": Scene(
        N_("A pumpkin on a pig in a wheelbarrow"),
        {
            "pig": (N_("the pig"), N_("The pig is in the wheelbarrow.")),
            "wheelbarrow": (N_("the wheelbarrow"), N_("The wheelbarrow carries the pig.")),
            "pumpkin": (N_("the pumpkin"), N_("The pumpkin is on the pig’s head.")),
        },
    ),
    "forest": Scene(
        N_("A snail on a mushroom on a tree stump"),
        {
            "snail": (N_("the snail"), N_("The snail is on the mushroom.")),
            "mushroom": (N_("the mushroom"), N_("The mushroom is on the tree stump.")),
            "stump": (N_("the tree stump"), N_("The tree stump is under the mushroom.")),
        },
    ),
    "seaside": Scene(
        N_("A seal with a ball on a rock"),
        {
            "seal": (N_("the seal"), N_("The seal is on the rock.")),
            "ball": (N_("the ball"), N_("The ball is on the seal’s nose.")),
            "rock": (N_("the rock"), N_("The rock is under the seal.")),
        },
    ),
    "king": Scene(
        N_("A lion with a crown on a chair"),
        {
            "lion": (N_("the lion"), N_("The lion is on the chair.")),
            "crown": (N_("the crown"), N_("The crown is on the lion’s head.")),
            "chair": (N_("the chair"), N_("The chair is under the lion.")),
        },
    ),
    "skate": Scene(
        N_("An elephant with a balloon on a skateboard"),
        {
            "elephant": (N_("the elephant"), N_("The elephant is on the skateboard.")),
            "skateboard": (N_("the skateboard"), N_("The skateboard is under the elephant.")),
            "balloon": (N_("the balloon"), N_("The elephant holds the balloon.")),
        },
    ),
    "beach": Scene(
        N_("A crab in a bucket on a sandcastle"),
        {
            "crab": (N_("the crab"), N_("The crab is in the bucket.")),
            "bucket": (N_("the bucket"), N_("The bucket is on the sandcastle.")),
            "sandcastle": (N_("the sandcastle"), N_("The sandcastle is under the bucket.")),
        },
    ),
    "snack": Scene(
        N_("A caterpillar in an apple in a bowl"),
        {
            "caterpillar": (N_("the caterpillar"), N_("The caterpillar is in the apple.")),
            "apple": (N_("the apple"), N_("The apple is in the bowl.")),
            "bowl": (N_("the bowl"), N_("The bowl holds the apple.")),
        },
    ),
    "crossing": Scene(
        N_("A horse on a bridge under a rainbow"),
        {
            "horse": (N_("the horse"), N_("The horse is on the bridge.")),
            "bridge": (N_("the bridge"), N_("The bridge is under the rainbow.")),
            "rainbow": (N_("the rainbow"), N_("The rainbow is over the horse.")),
        },
    ),
    "voyage": Scene(
        N_("A fox in a boat with a flag"),
        {
            "fox": (N_("the fox"), N_("The fox is in the boat.")),
            "boat": (N_("the boat"), N_("The boat carries the fox.")),
            "flag": (N_("the flag"), N_("The flag is on the boat.")),
        },
    ),
    "drive": Scene(
        N_("A giraffe with sunglasses in a car"),
        {
            "giraffe": (N_("the giraffe"), N_("The giraffe is in the car.")),
            "car": (N_("the car"), N_("The giraffe drives the car.")),
            "sunglasses": (N_("the sunglasses"), N_("The sunglasses are on the giraffe’s nose.")),
        },
    ),
    "night": Scene(
        N_("An owl on the moon with a star"),
        {
            "owl": (N_("the owl"), N_("The owl is on the moon.")),
            "moon": (N_("the moon"), N_("The moon is under the owl.")),
            "star": (N_("the star"), N_("The star hangs under the moon.")),
        },
    ),
    "treasure": Scene(
        N_("An octopus with a key in a treasure chest"),
        {
            "octopus": (N_("the octopus"), N_("The octopus is in the treasure chest.")),
            "chest": (N_("the treasure chest"), N_("The treasure chest is open.")),
            "key": (N_("the key"), N_("The octopus holds the key.")),
        },
    ),
    "birthday": Scene(
        N_("A butterfly on a present on a turtle"),
        {
            "turtle": (N_("the turtle"), N_("The turtle is under the present.")),
            "present": (N_("the present"), N_("The present is on the turtle’s back.")),
            "butterfly": (N_("the butterfly"), N_("The butterfly is on the present.")),
        },
    ),
}
