"""One matrix for each relation: free, mixed from a few bases, or the same for all."""

import math
from typing import Literal

import torch
from torch import Tensor, nn

Sharing = Literal["full", "basis", "shared"]


class RelationWeights(nn.Module):
    """`full`: W_r = V_r.  `basis`: W_r = Σ_b a_rb V_b.  `shared`: W_r = V."""

    def __init__(
        self, in_size: int, size: int, num_relations: int, sharing: Sharing, num_bases: int
    ) -> None:
        super().__init__()
        self.sharing = sharing
        count = {"full": num_relations, "basis": num_bases, "shared": 1}[sharing]
        bound = math.sqrt(6 / (in_size + size))  # Glorot's, for each matrix by itself
        self.matrices = nn.Parameter(torch.empty(count, size, in_size).uniform_(-bound, bound))
        if sharing == "basis":
            self.coefficients = nn.Parameter(torch.randn(num_relations, count) / math.sqrt(count))

    def forward(self, relations: Tensor) -> Tensor:
        """[relations], ascending -> [relations, size, in_size]"""
        if self.sharing == "full":
            is_all = len(relations) == len(self.matrices)
            return self.matrices if is_all else self.matrices.index_select(0, relations)
        if self.sharing == "basis":
            return torch.einsum("rb,boi->roi", self.coefficients[relations], self.matrices)
        return self.matrices.expand(len(relations), -1, -1)
