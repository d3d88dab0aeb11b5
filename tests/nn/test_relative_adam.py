import torch

from onmt_graph.nn.relative_adam import relative_adam


def test_each_step_is_adams_times_the_tensors_size():
    weights = [torch.nn.Parameter(torch.full((4,), size)) for size in (100.0, 0.5, 0.0)]
    adam = relative_adam(weights, 0.1, (0.9, 0.99))
    for _ in range(3):  # with a constant gradient, Adam's step is its rate
        for weight, group in zip(weights, adam.param_groups, strict=True):
            weight.grad, group["lr"] = torch.ones(4), 0.1
        adam.step()
    torch.testing.assert_close(torch.stack(weights)[:, 0], torch.tensor([70.0, 0.35, -0.3]))
