"""The attention encoders as slow loops over nodes and edges, straight from their equations.

Each function takes a module only for its parameters. `h` lists the node vectors of one graph, and
`edges` holds (source, label, is inverse, target).
"""

import math

import torch


def encode(encoder, config, h, edges):
    globals_, locals_ = "g" * config.global_layers, "l" * config.local_layers
    if config.kind == "pge":
        (parallel,) = encoder.layers
        left = _stack(parallel.branches[0], config, h, edges, globals_)
        right = _stack(parallel.branches[1], config, h, edges, locals_)
        h = _merge(parallel, left, right)
    else:
        order = {
            "gat-global": globals_,
            "gat-local": locals_,
            "cge": globals_ + locals_,
            "cge-lw": "gl" * config.global_layers,
            "pge-lw": "p" * config.global_layers,
        }
        h = _stack(encoder.layers, config, h, edges, order[config.kind])
    return [layer_norm(encoder.norm, h_v) for h_v in h]


def _stack(layers, config, h, edges, order):
    steps = {"g": _global_layer, "l": _local_layer, "p": _parallel_layer}
    for layer, kind in zip(layers, order, strict=True):
        h = steps[kind](layer, config, h, edges)
    return h


def _global_layer(layer, config, h, _):
    attended = _global_attention(
        layer.attention, config, [layer_norm(layer.norm, h_v) for h_v in h]
    )
    h = [h_v + layer.output.weight @ a_v for h_v, a_v in zip(h, attended, strict=True)]
    return [_feed_forward(layer.feed_forward, config, h_v) for h_v in h]


def _local_layer(layer, config, h, edges):
    pairs = zip(h, _local_attention(layer.attention, config, h, edges), strict=True)
    return [_gru(layer.gru, h_v, m_v) if config.gru else h_v + m_v for h_v, m_v in pairs]


def _parallel_layer(layer, config, h, edges):
    normed = [layer_norm(layer.norm, h_v) for h_v in h]
    first, second = layer.attention.branches
    merged = _merge(
        layer.attention,
        _global_attention(first, config, normed),
        _local_attention(second, config, normed, edges),
    )
    return [
        _feed_forward(layer.feed_forward, config, h_v + m_v)
        for h_v, m_v in zip(h, merged, strict=True)
    ]


def _global_attention(attention, config, h):
    if not config.global_attention:
        return [sum(attention.project.weight @ h_u for h_u in h) / len(h)] * len(h)
    by_head = [matrix.chunk(config.global_heads) for matrix in attention.project.weight.chunk(3)]
    result = []
    for h_v in h:
        heads = []
        for query, key, value in zip(*by_head, strict=True):
            logits = [(query @ h_v) @ (key @ h_u) / math.sqrt(len(query)) for h_u in h]
            heads.append(_weighted_sum(logits, [value @ h_u for h_u in h]))
        result.append(torch.cat(heads))
    return result


def _local_attention(attention, config, h, edges):
    result = []
    for v, h_v in enumerate(h):
        inbox = [(v, 0)]
        inbox += [
            (u, 1 + 2 * label + inverse) for u, label, inverse, target in edges if target == v
        ]
        heads = []
        for head in range(config.local_heads):
            logits, messages = [], []
            for u, relation in inbox:
                matrix = relation_matrix(attention.weights, config, relation).chunk(
                    config.local_heads
                )[head]
                messages.append(matrix @ h[u])
                if config.local_attention:
                    a = torch.cat([attention.target_vector[head], attention.source_vector[head]])
                    logit = a @ torch.cat([matrix @ h_v, matrix @ h[u]])
                    logits.append(logit if logit > 0 else 0.2 * logit)
            mean = sum(messages) / len(messages)
            heads.append(_weighted_sum(logits, messages) if config.local_attention else mean)
        result.append(torch.cat(heads))
    return result


def relation_matrix(weights, config, relation):
    if config.relation_weights == "basis":
        return sum(
            weights.coefficients[relation, b] * weights.matrices[b] for b in range(config.num_bases)
        )
    return weights.matrices[relation if config.relation_weights == "full" else 0]


def _weighted_sum(logits, values):
    total = sum(logit.exp() for logit in logits)
    return sum(logit.exp() / total * value for logit, value in zip(logits, values, strict=True))


def _merge(parallel, left, right):
    return [parallel.merge.weight @ torch.cat(pair) for pair in zip(left, right, strict=True)]


def _feed_forward(block, config, h_v):
    if not config.feed_forward:
        return h_v
    inner = (block.expand.weight @ layer_norm(block.norm, h_v) + block.expand.bias).clamp(min=0)
    return h_v + block.contract.weight @ inner + block.contract.bias


def _gru(cell, h_v, m_v):
    reset_m, update_m, new_m = (cell.weight_ih @ m_v + cell.bias_ih).chunk(3)
    reset_h, update_h, new_h = (cell.weight_hh @ h_v + cell.bias_hh).chunk(3)
    reset, update = (reset_m + reset_h).sigmoid(), (update_m + update_h).sigmoid()
    return (1 - update) * (new_m + reset * new_h).tanh() + update * h_v


def layer_norm(norm, h_v):
    centred = h_v - h_v.mean()
    return centred / ((centred**2).mean() + norm.eps).sqrt() * norm.weight + norm.bias


def encode_as_in_code(encoder, config, h, edges):
    """`graph_variant: code`"""
    *first, last = encoder.layers

    def global_stack(layers, h):
        return _stack(layers, config, h, edges, "g" * len(layers))

    def normed_stack(layers):
        return [layer_norm(layers[-1], h_v) for h_v in global_stack(layers[:-1], h)]

    def update(steps, h, messages):
        pairs = zip(h, messages, strict=True)
        return [_gru(steps.gru, h_v, m_v) if config.gru else h_v + m_v for h_v, m_v in pairs]

    def local_stack(steps, h):
        for attention in steps.messages:
            h = update(steps, h, _neighbour_attention(attention, config, h, edges))
        return h

    if config.kind == "pge":
        h = _merge(last, normed_stack(list(last.branches[0])), local_stack(last.branches[1], h))
    elif config.kind == "cge":
        h = local_stack(last, normed_stack(first))
    elif config.kind == "pge-lw":
        for parallel in last.messages:
            left = _global_layer(parallel.branches[0], config, h, edges)
            right = _neighbour_attention(parallel.branches[1], config, h, edges)
            h = update(last, h, _merge(parallel, left, right))
    elif config.kind == "cge-lw":
        for layer, attention in zip(last.before, last.messages, strict=True):
            h = _global_layer(layer, config, h, edges)
            h = update(last, h, _neighbour_attention(attention, config, h, edges))
    else:
        h = local_stack(last, global_stack(first, h))
    return [layer_norm(encoder.norm, h_v) for h_v in h]


def _neighbour_attention(attention, config, h, edges):
    kinds = ["query"] + [
        (label, inverse)
        for label in range(config.num_labels)
        for inverse in ([0] if label in config.symmetric_labels else [0, 1])
    ]

    def rows(kind, head):
        matrix = relation_matrix(attention.weights, config, kinds.index(kind))
        return matrix.chunk(config.local_heads)[head]

    result = []
    for v, h_v in enumerate(h):
        inbox = [
            (u, (label, 0 if label in config.symmetric_labels else inverse))
            for u, label, inverse, target in edges
            if target == v
        ]
        heads = []
        for head in range(config.local_heads * bool(inbox)):
            messages = [rows(kind, head) @ h[u] for u, kind in inbox]
            logits = [h_v.new_zeros(())] * len(inbox)
            if config.local_attention:
                a = torch.cat([attention.target_vector[head], attention.source_vector[head]])
                logits = [a @ torch.cat([rows("query", head) @ h_v, m]) for m in messages]
            heads.append(_weighted_sum([x if x > 0 else 0.2 * x for x in logits], messages))
        result.append(attention.bias + (torch.cat(heads) if heads else 0))
    return result
