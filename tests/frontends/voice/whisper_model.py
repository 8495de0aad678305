"""OpenAI's whisper-tiny in faster-whisper's format. CTranslate2's own converter would need all of PyTorch."""

import json
import shutil
from pathlib import Path

import numpy as np


def _weights(file):
    """A safetensors file is a JSON index, then the arrays."""
    raw = np.memmap(file, mode="r")
    size = int(raw[:8].view("<u8")[0])
    index = json.loads(bytes(raw[8 : 8 + size]))
    index.pop("__metadata__", None)
    data = raw[8 + size :]
    return {
        name.removeprefix("model."): np.array(data[slice(*entry["data_offsets"])]).view("<f4").reshape(entry["shape"])
        for name, entry in index.items()
    }


def convert(name, folder):
    from ctranslate2.specs import WhisperSpec
    from huggingface_hub import snapshot_download
    from tokenizers import Tokenizer

    source = Path(snapshot_download(name, allow_patterns=["*config.json", "tokenizer.json", "model.safetensors"]))
    config, generation = (json.loads((source / f).read_text()) for f in ("config.json", "generation_config.json"))
    weights = _weights(source / "model.safetensors")

    def linear(spec, *names):
        spec.weight = np.concatenate([weights[f"{name}.weight"] for name in names])
        silent = np.zeros(config["d_model"], np.float32)  # Keys have no bias.
        spec.bias = np.concatenate([weights.get(f"{name}.bias", silent) for name in names])

    def norm(spec, name):
        spec.gamma, spec.beta = weights[f"{name}.weight"], weights[f"{name}.bias"]

    def attention(spec, name, *groups):
        norm(spec.layer_norm, f"{name}_layer_norm")
        for part, group in zip(spec.linear, (*groups, "out"), strict=True):
            linear(part, *(f"{name}.{each}_proj" for each in group.split()))

    sides = ("encoder", "decoder")
    model = WhisperSpec(*(config[f"{side}_{size}"] for side in sides for size in ("layers", "attention_heads")))
    for side in sides:
        half = getattr(model, side)
        half.position_encodings.encodings = weights[f"{side}.embed_positions.weight"]
        norm(half.layer_norm, f"{side}.layer_norm")
        for number, layer in enumerate(half.layer):
            at = f"{side}.layers.{number}"
            attention(layer.self_attention, f"{at}.self_attn", "q k v")
            if side == "decoder":
                attention(layer.attention, f"{at}.encoder_attn", "q", "k v")
            linear(layer.ffn.linear_0, f"{at}.fc1")
            linear(layer.ffn.linear_1, f"{at}.fc2")
            norm(layer.ffn.layer_norm, f"{at}.final_layer_norm")
    linear(model.encoder.conv1, "encoder.conv1")
    linear(model.encoder.conv2, "encoder.conv2")
    model.decoder.embeddings.weight = model.decoder.projection.weight = weights["decoder.embed_tokens.weight"]

    ids = Tokenizer.from_file(str(source / "tokenizer.json")).get_vocab()
    times = [f"<|{step * 0.02:.2f}|>" for step in range(config["vocab_size"] - len(ids))]
    model.register_vocabulary([*sorted(ids, key=ids.get), *times])
    model.config.suppress_ids = generation["suppress_tokens"]
    model.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    model.config.lang_ids = sorted(generation["lang_to_id"].values())
    model.validate()
    model.optimize(quantization="int8")
    model.save(str(folder))
    shutil.copy(source / "tokenizer.json", folder)
    return folder
