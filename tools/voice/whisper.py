"""Loads OpenAI's Whisper into CTranslate2, which runs it with 8-bit weights.

CTranslate2's own converter needs PyTorch, a download of gigabytes, so the weights are copied here.
"""

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from safetensors.numpy import load_file
from tokenizers import Tokenizer


def convert(source: Path, target: Path) -> None:
    config = json.loads((source / "config.json").read_bytes())
    weights = load_file(source / "model.safetensors")
    layers, heads = config["encoder_layers"], config["encoder_attention_heads"]
    spec = WhisperSpec(layers, heads, layers, heads)

    def linear(layer: Any, *names: str) -> None:
        """Fill one linear layer from one or more of Whisper's matrices.

        Whisper's keys have no bias.
        """
        layer.weight = np.concatenate([weights[f"{name}.weight"] for name in names])
        none = np.zeros(config["d_model"], np.float32)
        layer.bias = np.concatenate([weights.get(f"{name}.bias", none) for name in names])

    def norm(layer: Any, name: str) -> None:
        layer.gamma, layer.beta = weights[f"{name}.weight"], weights[f"{name}.bias"]

    def attention(block: Any, name: str, *groups: list[str]) -> None:
        norm(block.layer_norm, f"{name}_layer_norm")
        for layer, group in zip(block.linear, groups, strict=True):
            linear(layer, *(f"{name}.{role}_proj" for role in group))

    for half, prefix in (spec.encoder, "model.encoder"), (spec.decoder, "model.decoder"):
        half.position_encodings.encodings = weights[f"{prefix}.embed_positions.weight"]
        norm(half.layer_norm, f"{prefix}.layer_norm")
        for number, layer in enumerate(half.layer):
            name = f"{prefix}.layers.{number}"
            attention(layer.self_attention, f"{name}.self_attn", ["q", "k", "v"], ["out"])
            if half is spec.decoder:
                attention(layer.attention, f"{name}.encoder_attn", ["q"], ["k", "v"], ["out"])
            norm(layer.ffn.layer_norm, f"{name}.final_layer_norm")
            linear(layer.ffn.linear_0, f"{name}.fc1")
            linear(layer.ffn.linear_1, f"{name}.fc2")
    linear(spec.encoder.conv1, "model.encoder.conv1")
    linear(spec.encoder.conv2, "model.encoder.conv2")
    spec.decoder.embeddings.weight = weights["model.decoder.embed_tokens.weight"]
    spec.decoder.projection.weight = spec.decoder.embeddings.weight

    tokenizer = Tokenizer.from_file(str(source / "tokenizer.json"))
    spec.register_vocabulary([tokenizer.id_to_token(n) for n in range(config["vocab_size"])])
    spec.config.suppress_ids = config["suppress_tokens"]
    spec.config.suppress_ids_begin = config["begin_suppress_tokens"]
    spec.validate()
    spec.optimize(quantization="int8")
    target.mkdir(parents=True, exist_ok=True)
    spec.save(str(target))
    shutil.copyfile(source / "tokenizer.json", target / "tokenizer.json")
