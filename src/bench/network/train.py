"""Fits the network to the examples that org.goreferee.network.InputExport writes."""
import random
import struct
from collections import defaultdict
from typing import NamedTuple

import numpy
import torch
from torch.nn import functional
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

from model import PLANES, Network

EMPTY_PLANE = 40
POINTS_PER_BATCH = 16 * 361
MAX_BATCH = 48
MUON_RATE = 0.007
ADAM_RATE = 0.002
WEIGHT_DECAY = 0.03
WARM_UP_STEPS = 100
# The lead's gradient drowns that of ownership, so it gets its full weight only for the last tenth of the steps.
LEAD_WEIGHT = 0.0007
FINAL_LEAD_WEIGHT = 0.003


class Examples(NamedTuple):
    """Positions on boards of one size. `points` holds each point's ownership and then its planes, in hundredths."""
    leads: torch.Tensor
    points: torch.Tensor
    firsts: torch.Tensor

    def batch(self, rows, turn=0):
        """The planes, pools, ownership and leads of some positions, under one of the eight symmetries."""
        def turned(values):
            values = values[rows].flip([axis for axis in (1, 2) if turn & axis])
            return (values.transpose(1, 2) if turn & 4 else values).contiguous()
        points = turned(self.points) / 100
        return points[..., 1:].contiguous(), turned(self.firsts).flatten(1, 2).long(), points[..., 0].flatten(1), self.leads[rows]


def read(data):
    by_size, at = defaultdict(list), 0
    while at < len(data):
        width, height, lead = struct.unpack_from(">BBf", data, at)
        points = numpy.frombuffer(data, "i1", width * height * (1 + PLANES), at + 6).reshape(height, width, -1)
        firsts = numpy.frombuffer(data, ">i2", width * height * 3, at + 6 + points.nbytes).reshape(height, width, 3)
        by_size[width, height].append((lead, points, firsts.astype("i2")))
        at += 6 + points.nbytes + firsts.nbytes
    return [Examples(torch.tensor(leads), torch.from_numpy(numpy.stack(points)), torch.from_numpy(numpy.stack(firsts)))
            for leads, points, firsts in (zip(*rows) for rows in by_size.values())]


def batches(sets, dice):
    """Batches for ever, each of one size of board. Every position comes once before any comes again."""
    while True:
        epoch = [(examples, rows) for examples in sets
                 for rows in torch.randperm(len(examples.leads)).split(min(MAX_BATCH, POINTS_PER_BATCH // examples.firsts[0, ..., 0].numel()))
                 if len(rows) >= 8]
        dice.shuffle(epoch)
        for examples, rows in epoch:
            yield examples.batch(rows, dice.randrange(8))


class Muon(torch.optim.Optimizer):
    """Momentum whose steps are made orthogonal by Newton-Schulz iteration (Keller Jordan, 2024). A group holds matrices of one shape."""

    def __init__(self, weights):
        by_shape = defaultdict(list)
        for weight in weights:
            by_shape[weight.shape].append(weight)
        super().__init__([{"params": group} for group in by_shape.values()], {"lr": MUON_RATE, "momentum": 0})

    @torch.no_grad()
    def step(self):
        for group in self.param_groups:
            gradients = torch.stack([weight.grad.reshape(len(weight), -1) for weight in group["params"]])
            group["momentum"] = 0.92 * group["momentum"] + gradients
            steps = gradients + 0.92 * group["momentum"]
            steps /= steps.norm(dim=(1, 2), keepdim=True) + 1e-12
            for _ in range(5):
                gram = steps @ steps.mT
                steps = 3.4445 * steps + (2.0315 * gram @ gram - 4.775 * gram) @ steps
            for weight, step in zip(group["params"], steps):
                weight.mul_(1 - group["lr"] * WEIGHT_DECAY).sub_(step.view(weight.shape), alpha=group["lr"])


def losses(network, planes, firsts, ownership, leads):
    """Cross-entropy on ownership, in which a stone counts twice, and Huber's loss on the lead."""
    logits, estimates = network(planes, firsts)
    weights = 2 - planes[..., EMPTY_PLANE].flatten(1)
    return (functional.binary_cross_entropy_with_logits(logits, (1 + ownership) / 2, weights / weights.mean()),
            functional.smooth_l1_loss(estimates, leads, beta=3))


class Trainer:
    def __init__(self):
        torch.manual_seed(1)
        torch.set_num_threads(1)
        torch.set_flush_denormal(True)
        self.network = Network()
        self.average = AveragedModel(self.network, multi_avg_fn=get_ema_multi_avg_fn(0.995))
        matrices = {name: weight for name, weight in self.network.named_parameters() if weight.dim() > 1 and not name.startswith("out")}
        others = [weight for name, weight in self.network.named_parameters() if name not in matrices]
        self.optimisers = {MUON_RATE: Muon(matrices.values()), ADAM_RATE: torch.optim.AdamW(others, weight_decay=0, fused=True)}
        self.steps = 0

    def step(self, batch, progress):
        """The rate rises for the first steps, and falls in a straight line to zero as `progress` goes from 0 to 1."""
        self.steps += 1
        ownership, lead = losses(self.network, *batch)
        self.network.zero_grad()
        (ownership + (LEAD_WEIGHT if progress < 0.9 else FINAL_LEAD_WEIGHT) * lead).backward()
        torch.nn.utils.clip_grad_norm_(self.network.parameters(), 0.5, foreach=True)
        for rate, optimiser in self.optimisers.items():
            for group in optimiser.param_groups:
                group["lr"] = rate * min(self.steps / WARM_UP_STEPS, 1 - progress)
            optimiser.step()
        self.average.update_parameters(self.network)


def train(data, steps):
    """The weights, averaged over the last few hundred steps, as Network.java reads them."""
    trainer = Trainer()
    for step, batch in zip(range(steps), batches(read(data), random.Random(1))):
        trainer.step(batch, step / steps)
    return trainer.average.module.to_bytes()
