"""Each word's meaning as bits: the signs of its embedding in a small pretrained model, less the mean."""

from collections.abc import Sequence

MODEL = "Xenova/all-MiniLM-L6-v2"
_BATCH = 512


def meaning_bits(spellings: Sequence[str]) -> bytes:
    # Only this part of the build needs them: see the `data` extra.
    import numpy
    from huggingface_hub import hf_hub_download
    from onnxruntime import InferenceSession
    from tokenizers import Tokenizer

    tokenizer = Tokenizer.from_file(hf_hub_download(MODEL, "tokenizer.json"))
    tokenizer.padding = None
    encode = tokenizer.compile().encode
    model = InferenceSession(hf_hub_download(MODEL, "onnx/model.onnx"))
    tokens = [list(encode(spelling).ids) for spelling in spellings]
    vectors: dict[int, object] = {}
    for size in set(map(len, tokens)):
        rows = [row for row, ids in enumerate(tokens) if len(ids) == size]
        for batch in (rows[at : at + _BATCH] for at in range(0, len(rows), _BATCH)):
            ids = numpy.array([tokens[row] for row in batch], dtype=numpy.int64)
            inputs = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
            vectors.update(zip(batch, model.run(None, inputs)[0].mean(axis=1), strict=True))
    matrix = numpy.array([vectors[row] for row in range(len(spellings))])
    matrix /= numpy.linalg.norm(matrix, axis=1, keepdims=True)
    return bytes(numpy.packbits(matrix > matrix.mean(axis=0), axis=1).tobytes())
