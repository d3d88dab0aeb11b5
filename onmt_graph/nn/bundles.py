"""Message passing for a layer that only sums linear messages, so that Σ W h_u = W Σ h_u."""

from typing import Any

import numpy as np
import torch
from torch import Tensor

from onmt_graph.nn.ops.grouped_linear import matrix_gradients, product_type, products
from onmt_graph.nn.ops.links import Indices, Links, tensor_on
from onmt_graph.nn.ops.routes import Edges, count_relations


class Bundles:
    """Groups edges so that a layer needs one matrix product per entity and relation.

    A link between two entities joins every token of one to every token of the other, so the senders
    can be summed before they are multiplied. Such a group of senders is a "bundle".

    In general, a bundle is a run of consecutive tokens of one entity that all reach the same node
    under the same relation.
    """

    def __init__(self, entity: Indices, edges: Edges, device: torch.device) -> None:
        nodes, relations = len(entity), int(edges.relation.max(initial=0)) + 1
        # Two keys differ by 1 only for consecutive sources with the same target and relation.
        keys = np.sort((edges.target * relations + edges.relation) * 2 * nodes + edges.source)
        starts_entity = np.diff(entity, prepend=-1)[keys % (2 * nodes)] != 0
        starts = np.flatnonzero(starts_entity | (np.diff(keys, prepend=-2) != 1))
        target, relation, first = np.unravel_index(keys[starts], (nodes, relations, 2 * nodes))

        runs = (relation * nodes + first) * (nodes + 1) + np.diff(starts, append=len(keys))
        bundles, bundle = np.unique(runs, return_inverse=True)
        relation, first, length = np.unravel_index(bundles, (relations, nodes, nodes + 1))
        owner = np.repeat(np.arange(len(bundles)), length)
        members = (first + length - length.cumsum())[owner] + np.arange(len(owner))
        self.senders = Links(members, nodes, owner, len(bundles), device)
        self.receivers = Links(bundle, len(bundles), target.copy(), nodes, device)
        in_use, self.per_relation = count_relations(relation)
        self.relations = tensor_on(device, np.append(0, in_use))  # the self relation comes first

    def convolve(self, x: Tensor, matrices: Tensor) -> Tensor:
        """[nodes, in], [relations, out, in] -> [nodes, out], W_0 h_v + Σ W_r h_u"""
        return _Convolve.apply(x, matrices.to(product_type(x, matrices)), self)


class _Convolve(torch.autograd.Function):
    """Multiplies in the precision of the matrices, and sums in the precision of x."""

    @staticmethod
    def forward(ctx: Any, x: Tensor, matrices: Tensor, bundles: Bundles) -> Tensor:
        sent = bundles.senders.sum(x).to(matrices.dtype)
        ctx.save_for_backward(x, sent, matrices)
        ctx.bundles = bundles
        return _delivered(x, sent, matrices.mT, bundles.per_relation, bundles.receivers)

    @staticmethod
    @torch.autograd.function.once_differentiable
    def backward(ctx: Any, gradient: Tensor) -> tuple[Tensor, Tensor, None]:
        (x, sent, matrices), bundles = ctx.saved_tensors, ctx.bundles
        sizes, of_matrices = bundles.per_relation, matrices.new_empty(matrices.shape)
        returned = bundles.receivers.reversed[0].sum(gradient).to(matrices.dtype)
        torch.mm(gradient.T.to(matrices.dtype), x.to(matrices.dtype), out=of_matrices[0])
        matrix_gradients(returned, sent, sizes, out=of_matrices[1:])
        of_x = _delivered(gradient, returned, matrices, sizes, bundles.senders.reversed[0])
        return of_x, of_matrices, None


def _delivered(x: Tensor, sums: Tensor, matrices: Tensor, sizes: list[int], links: Links) -> Tensor:
    """[nodes, in], [bundles, in], [relations, in, out] -> [nodes, out]"""
    inboxes = links.sum(products(sums, matrices[1:], sizes).to(x.dtype))
    if x.dtype == matrices.dtype:
        return inboxes.addmm_(x, matrices[0])
    return inboxes.add_(x.to(matrices.dtype) @ matrices[0])
