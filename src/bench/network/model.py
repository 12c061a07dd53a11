"""The network, as org.goreferee.network.Network runs it. Tensors are (position, row, column, channel)."""
import struct

import torch
from torch import nn

PLANES = 44
TRUNK = 48
INNER = 32
# The distance between the points that each block's 3x3 convolution reads.
DILATIONS = (1, 1, 2, 1, 1, 3, 1, 1)


class Pools:
    """Shares a quarter of the channels over each chain, a quarter over each group and each sphere, and the rest over the board."""

    def __init__(self, firsts):
        """`firsts` holds, for each point of a batch, the first point of its chain, of its group and of its sphere."""
        positions, points, kinds = firsts.shape
        self.firsts = [(firsts[..., kind] + points * torch.arange(positions)[:, None]).flatten() for kind in range(kinds)]
        self.scales = [torch.bincount(first, minlength=len(first))[first].rsqrt()[:, None] for first in self.firsts]

    def __call__(self, values):
        *by_set, by_board = values.chunk(4, -1)
        sums = []
        for part, first, scale in zip(by_set, self.firsts, self.scales):
            flat = part.flatten(0, 2).contiguous()
            sums.append((torch.zeros_like(flat).index_add_(0, first, flat).index_select(0, first) * scale).view(part.shape))
        return [*sums, by_board.mean((1, 2), keepdim=True).expand(by_board.shape)]


class Block(nn.Module):
    def __init__(self, dilation):
        super().__init__()
        self.narrow = nn.Linear(TRUNK, INNER)
        self.spread = nn.Conv2d(INNER, INNER, 3, padding=dilation, dilation=dilation)
        self.widen = nn.Linear(2 * INNER, TRUNK)
        for layer in self.narrow, self.spread:
            nn.init.kaiming_normal_(layer.weight)
        nn.init.zeros_(self.widen.weight)

    def forward(self, trunk, pools):
        inner = self.spread(self.narrow(trunk).relu_().permute(0, 3, 1, 2)).relu_().permute(0, 2, 3, 1)
        return trunk + self.widen(torch.cat([inner, *pools(inner)], -1))


class Network(nn.Module):
    def __init__(self):
        super().__init__()
        self.embed = nn.Linear(PLANES, TRUNK)
        self.blocks = nn.ModuleList(Block(dilation) for dilation in DILATIONS)
        self.head = nn.Linear(TRUNK, INNER)
        self.out = nn.Linear(INNER, 2)
        nn.init.normal_(self.embed.weight, std=0.3)
        self.to(memory_format=torch.channels_last)

    def forward(self, planes, firsts):
        """The log-odds that the mover owns each point, and the mover's lead by area without komi."""
        trunk, pools = self.embed(planes), Pools(firsts)
        for block in self.blocks:
            trunk = block(trunk, pools)
        logits, extra = self.out(self.head(trunk).relu_()).flatten(1, 2).unbind(-1)
        return logits, (torch.tanh(logits / 2) + extra / 16).sum(1)

    def to_bytes(self):
        """Each layer in the order of use: its weights by output and then input, and its biases.

        A convolution is nine layers, one for each of its points, of which the first has the biases.
        """
        tensors = []
        for layer in self.modules():
            if isinstance(layer, nn.Linear):
                tensors += [layer.weight, layer.bias]
            elif isinstance(layer, nn.Conv2d):
                for tap, weights in enumerate(layer.weight.flatten(2).unbind(2)):
                    tensors += [weights, layer.bias * (tap == 0)]
        values = torch.cat([tensor.detach().flatten() for tensor in tensors]).tolist()
        return struct.pack(f">{len(values)}f", *values)
