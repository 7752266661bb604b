"""The words of the built-in scenes. Each is drawn in img/scenes/, under the same ids."""

from typing import NamedTuple

from engine.lines import S_, Spoken
from pictures.wholes import WHOLES


class Scene(NamedTuple):
    """The title of a built-in scene, and the words for its parts."""

    title: Spoken
    parts: dict[str, tuple[Spoken, Spoken]]
    """Each part's name, and what is said when it is found."""


SCENES = {
    "nest": Scene(
        S_("A bird in a nest on a branch"),
        {
            "bird": (S_("the bird"), S_("The bird is in the nest.")),
            "nest": (S_("the nest"), S_("The nest is on the branch.")),
            "branch": (S_("the branch"), S_("The branch holds up the nest.")),
        },
    ),
    "pond": Scene(
        S_("A frog on a lily pad in a pond"),
        {
            "frog": (S_("the frog"), S_("The frog is on the lily pad.")),
            "lily-pad": (S_("the lily pad"), S_("The lily pad is in the pond.")),
            "pond": (S_("the pond"), S_("The frog lives in the pond.")),
        },
    ),
    "party": Scene(
        S_("A cake on a plate on a table"),
        {
            "cake": (S_("the cake"), S_("The cake is on the plate.")),
            "plate": (S_("the plate"), S_("The plate is on the table.")),
            "table": (S_("the table"), S_("The cake is on the table.")),
        },
    ),
    "nap": Scene(
        S_("A cat in a basket on a rug"),
        {
            "cat": (S_("the cat"), S_("The cat is in the basket.")),
            "basket": (S_("the basket"), S_("The basket is on the rug.")),
            "rug": (S_("the rug"), S_("The rug is on the floor.")),
        },
    ),
    "bath": Scene(
        S_("A duck on a dog in a bathtub"),
        {
            "dog": (S_("the dog"), S_("The dog is in the bathtub.")),
            "bathtub": (S_("the bathtub"), S_("The dog splashes in the bathtub.")),
            "duck": (S_("the duck"), S_("The duck is on the dog’s head.")),
        },
    ),
    "bedtime": Scene(
        S_("A teddy in bed with a book"),
        {
            "teddy": (S_("the teddy"), S_("The teddy is under the blanket.")),
            "bed": (S_("the bed"), S_("The teddy is in the bed.")),
            "book": (S_("the book"), S_("The book is on the bed.")),
        },
    ),
    "magic": Scene(
        S_("A rabbit in a hat on a drum"),
        {
            "rabbit": (S_("the rabbit"), S_("The rabbit is in the hat.")),
            "hat": (S_("the hat"), S_("The hat is on the drum.")),
            "drum": (S_("the drum"), S_("The drum makes a loud noise.")),
        },
    ),
    "island": Scene(
        S_("A monkey in a palm tree on an island"),
        {
            "monkey": (S_("the monkey"), S_("The monkey is in the palm tree.")),
            "palm-tree": (S_("the palm tree"), S_("The palm tree is on the island.")),
            "island": (S_("the island"), S_("The monkey lives on the island.")),
        },
    ),
    "rain": Scene(
        S_("A mouse in a boot under an umbrella"),
        {
            "mouse": (S_("the mouse"), S_("The mouse is in the boot.")),
            "boot": (S_("the boot"), S_("The boot is under the umbrella.")),
            "umbrella": (S_("the umbrella"), S_("The mouse is under the umbrella.")),
        },
    ),
    "garden": Scene(
        S_("A bee on a flower in a watering can"),
        {
            "bee": (S_("the bee"), S_("The bee is on the flower.")),
            "flower": (S_("the flower"), S_("The flower is in the watering can.")),
            "watering-can": (S_("the watering can"), S_("The watering can holds the flower.")),
        },
    ),
    "snow": Scene(
        S_("A penguin in a scarf on a sled"),
        {
            "penguin": (S_("the penguin"), S_("The penguin is on the sled.")),
            "scarf": (S_("the scarf"), S_("The scarf is around the penguin’s neck.")),
            "sled": (S_("the sled"), S_("The sled slides over the snow.")),
        },
    ),
    "harvest": Scene(
        S_("A pumpkin on a pig in a wheelbarrow"),
        {
            "pig": (S_("the pig"), S_("The pig is in the wheelbarrow.")),
            "wheelbarrow": (S_("the wheelbarrow"), S_("The wheelbarrow carries the pig.")),
            "pumpkin": (S_("the pumpkin"), S_("The pumpkin is on the pig’s head.")),
        },
    ),
    "forest": Scene(
        S_("A snail on a mushroom on a tree stump"),
        {
            "snail": (S_("the snail"), S_("The snail is on the mushroom.")),
            "mushroom": (S_("the mushroom"), S_("The mushroom is on the tree stump.")),
            "stump": (S_("the tree stump"), S_("The tree stump used to be a tree.")),
        },
    ),
    "seaside": Scene(
        S_("A seal with a ball on a rock"),
        {
            "seal": (S_("the seal"), S_("The seal is on the rock.")),
            "ball": (S_("the ball"), S_("The ball is on the seal’s nose.")),
            "rock": (S_("the rock"), S_("The rock is in the sea.")),
        },
    ),
    "king": Scene(
        S_("A lion with a crown on a chair"),
        {
            "lion": (S_("the lion"), S_("The lion is on the chair.")),
            "crown": (S_("the crown"), S_("The crown is on the lion’s head.")),
            "chair": (S_("the chair"), S_("The lion has a big chair.")),
        },
    ),
    "skate": Scene(
        S_("An elephant with a balloon on a skateboard"),
        {
            "elephant": (S_("the elephant"), S_("The elephant is on the skateboard.")),
            "skateboard": (S_("the skateboard"), S_("The skateboard goes fast.")),
            "balloon": (S_("the balloon"), S_("The elephant holds the balloon.")),
        },
    ),
    "beach": Scene(
        S_("A crab in a bucket on a sandcastle"),
        {
            "crab": (S_("the crab"), S_("The crab is in the bucket.")),
            "bucket": (S_("the bucket"), S_("The bucket is on the sandcastle.")),
            "sandcastle": (S_("the sandcastle"), S_("The sandcastle is on the beach.")),
        },
    ),
    "snack": Scene(
        S_("A caterpillar in an apple in a bowl"),
        {
            "caterpillar": (S_("the caterpillar"), S_("The caterpillar is in the apple.")),
            "apple": (S_("the apple"), S_("The apple is in the bowl.")),
            "bowl": (S_("the bowl"), S_("The bowl holds the apple.")),
        },
    ),
    "crossing": Scene(
        S_("A horse on a bridge under a rainbow"),
        {
            "horse": (S_("the horse"), S_("The horse is on the bridge.")),
            "bridge": (S_("the bridge"), S_("The river runs under the bridge.")),
            "rainbow": (S_("the rainbow"), S_("The horse is under the rainbow.")),
        },
    ),
    "voyage": Scene(
        S_("A fox in a boat with a flag"),
        {
            "fox": (S_("the fox"), S_("The fox is in the boat.")),
            "boat": (S_("the boat"), S_("The boat carries the fox.")),
            "flag": (S_("the flag"), S_("The flag is on the boat.")),
        },
    ),
    "drive": Scene(
        S_("A giraffe with sunglasses in a car"),
        {
            "giraffe": (S_("the giraffe"), S_("The giraffe is in the car.")),
            "car": (S_("the car"), S_("The giraffe drives the car.")),
            "sunglasses": (S_("the sunglasses"), S_("The giraffe is wearing sunglasses.")),
        },
    ),
    "night": Scene(
        S_("An owl on the moon with a star"),
        {
            "owl": (S_("the owl"), S_("The owl is on the moon.")),
            "moon": (S_("the moon"), S_("The moon shines at night.")),
            "star": (S_("the star"), S_("The star hangs under the moon.")),
        },
    ),
    "treasure": Scene(
        S_("An octopus with a key in a treasure chest"),
        {
            "octopus": (S_("the octopus"), S_("The octopus is in the treasure chest.")),
            "chest": (S_("the treasure chest"), S_("The treasure chest is open.")),
            "key": (S_("the key"), S_("The octopus holds the key.")),
        },
    ),
    "birthday": Scene(
        S_("A butterfly on a present on a turtle"),
        {
            "turtle": (S_("the turtle"), S_("The turtle carries the present.")),
            "present": (S_("the present"), S_("The present is on the turtle’s back.")),
            "butterfly": (S_("the butterfly"), S_("The butterfly is on the present.")),
        },
    ),
} | {name: Scene(*words) for name, words in WHOLES.items()}
"""New scenes go at the end, since links with a seed deal from the first 24."""
