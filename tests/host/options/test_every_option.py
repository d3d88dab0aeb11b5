"""Each option of onmt_train and onmt_translate is honoured, warned of, refused or irrelevant."""

import pytest
from onmt.bin import train, translate

from onmt_graph.errors import InputError
from onmt_graph.neural.settings.audit import REFUSED, WARNED
from onmt_graph.neural.settings.decoding import DecodeOptions
from onmt_graph.neural.settings.options import OPTIONS, TRANSLATION_OPTIONS
from support.commands import error_of, succeeded
from support.t5 import FINE_TUNING
from support.toy import CONFIG, TEXTS, weights

# By the host's own code, which the plugin leaves to run, or by the plugin's.
HONOURED = """
help config save_config data overwrite n_sample save_data src_vocab tgt_vocab share_vocab
decoder_start_token default_specials src_vocab_size tgt_vocab_size vocab_size_multiple
src_words_min_frequency tgt_words_min_frequency both_embeddings src_embeddings tgt_embeddings
embeddings_type pre_word_vecs_enc pre_word_vecs_dec freeze_word_vecs_enc freeze_word_vecs_dec
gpu_ranks world_size gpu_backend gpu_verbose_level master_ip master_port timeout
src_word_vec_size tgt_word_vec_size word_vec_size share_decoder_embeddings share_embeddings
position_encoding model_dtype encoder_type decoder_type freeze_encoder freeze_decoder layers
enc_layers dec_layers hidden_size enc_hid_size dec_hid_size cnn_kernel_width input_feed rnn_type
context_gate global_attention global_attention_function rotary_interleave rotary_theta rotary_dim
heads sliding_window transformer_ff num_experts num_experts_per_tok aan_useffn shared_layer_norm
copy_attn copy_attn_type reuse_copy_attn coverage_attn lambda_coverage lm_prior_lambda lm_prior_tau
loss_scale apex_opt_level bucket_size prefetch_factor save_model save_checkpoint_steps
keep_checkpoint seed param_init param_init_glorot train_from reset_optim num_workers batch_size
batch_type normalization accum_count accum_steps valid_steps valid_batch_size train_steps
single_pass early_stopping early_stopping_criteria optim adagrad_accumulator_init max_grad_norm
dropout attention_dropout dropout_steps truncated_decoder adam_beta1 adam_beta2 label_smoothing
average_decay average_every learning_rate learning_rate_decay start_decay_steps decay_steps
decay_method warmup_steps log_file log_file_level valid_metrics scoring_debug dump_preds
report_every tensorboard tensorboard_log_dir override_opts quant_layers quant_type w_bit group_size
models precision src tgt output profile with_score gpu
"""
IRRELEVANT = {
    "it has one value": "model_type data_type",
    "the host itself ignores or refuses it": "exp exp_host fp32 int8",
    "it is for an option that is refused": """
        dump_transforms src_feats_defaults alignment_layer alignment_heads full_context_alignment
        lora_rank lora_alpha lora_dropout
        bridge_extra_node bidir_edges state_dim n_edge_types n_node n_steps src_ggnn_size""",
}


@pytest.mark.parametrize("command", [train, translate], ids=["train", "translate"])
def test_every_option_is_classed(command):
    parser = command._get_parser()
    of_transforms = [group for group in parser._action_groups if "Transform/" in group.title]
    classed = {
        *" ".join([HONOURED, *IRRELEVANT.values()]).split(),
        *OPTIONS | TRANSLATION_OPTIONS | DecodeOptions.__annotations__,
        *(name for rule in (*WARNED, *REFUSED) for name in rule.names.split()),
        *(action.dest for group in of_transforms for action in group._group_actions),
    }
    assert sorted({action.dest for action in parser._actions} - classed) == []


def parsed(project, monkeypatch, name, *flags):
    """The options of the command that has this one, with the option set to something new."""
    monkeypatch.chdir(project.folder)
    commands = (translate, "-model=-", "-src=train.jsonl"), (train, "-config=config.yaml")
    is_for_translating = name == "self_attn_type" and "graph_pretrained" not in project.config
    for command, *needed in commands if is_for_translating else commands[::-1]:
        parser = command._get_parser()
        if action := next((each for each in parser._actions if each.dest == name), None):
            others = [each for each in action.choices or () if each != action.default]
            special = {"skip_empty_level": "silent", "graph_local_attention_dropout": 0.5}
            special |= dict.fromkeys(
                ("graph_swap_words", "graph_swap_labels", "graph_label_dropout"), 0.5
            )
            special["graph_encoder_dropout"] = 0.5
            special["graph_encoder_options"] = "{a: 1}"
            value = special.get(name, others[0] if others else 3)
            if action.const is True:  # a flag
                value = str(not action.default)
            flag = [f"-{name}"] if action.nargs == 0 else [f"-{name}", str(value)]
            return parser.parse_known_args([*needed, *flags, *flag])[0]
    raise AssertionError(f"no command has {name}")


@pytest.mark.parametrize("rule", REFUSED, ids=lambda rule: rule.cause)
def test_what_is_refused(project, monkeypatch, rule):
    if "not for a pretrained" in rule.cause:
        project.configure(**dict.fromkeys(CONFIG) | FINE_TUNING | {"graph_softmax_size": 0})
    for name in sorted(
        set(rule.names.split()) - {"learn_subwords", "dump_samples"}
    ):  # of onmt_build_vocab
        with pytest.raises(InputError, match=f"command line: {name} "):
            parsed(project, monkeypatch, name)


@pytest.mark.parametrize("rule", WARNED, ids=lambda rule: rule.cause)
def test_what_is_warned_of(project, monkeypatch, rule):
    unsuited = {"is for the attention encoders": "rgcn", "is for graph encoders": "transformer"}
    project.configure(encoder_type=unsuited.get(rule.cause, "cge"), copy_attn=True)
    for name in rule.names.split():
        sampling = ["-random_sampling_topk", "2"] * (name == "dump_beam")
        opt = parsed(project, monkeypatch, name, *sampling)
        assert opt.graph_run.warnings == [f"command line: {name} {rule.cause}"]


def test_the_default_search_is_the_hosts():
    opt = translate._get_parser().parse_args(["-model=-", "-src=a.jsonl"])
    ours = vars(DecodeOptions()) | {"ignore_when_blocking": []}
    assert {name for name in ours if ours[name] != vars(opt)[name]} == {
        "max_length",
        "max_length_ratio",
    }


def test_warnings_reach_the_log_and_the_run_goes_on(project):
    more = {"learning_rte": 1, "batch_size_multiple": 8, "src_seq_length": 9, "num_threads": 2}
    project.train(train_steps=2, log_file="log", **more)
    warnings = [
        line.partition("WARNING] ")[2] for line in project.read("log") if "config.yaml" in line
    ]
    assert sorted(line.split(" ", 1)[1] for line in warnings) == [
        "batch_size_multiple has no effect on graphs",
        "src_seq_length belongs to a transform, which graphs do not take",
        "unknown option learning_rte is ignored; did you mean learning_rate?",
    ]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"decoder_type": "cnn"}, "cnn needs encoder_type cnn"),
        ({"encoder_type": "ggnn", "decoder_type": "rnn"}, "ggnn reads a format of its own"),
    ],
)
def test_models_that_would_crash_are_refused(project, options, message):
    project.configure(**options)
    assert message in error_of(project.try_training())


def test_average_attention_comes_from_the_checkpoint(project):
    project.train(self_attn_type="average", train_steps=150)
    assert project.translate() == TEXTS


class TestTrainFrom:
    @pytest.fixture
    def tune(self, project, trained):
        def tune(reset="all", **options):
            project.configure(**{"train_steps": 2, "reset_optim": reset} | options)
            return project.try_training("-train_from", trained.model)

        return tune

    @pytest.mark.parametrize(
        "options",
        [{"dropout": [0.5]}, {"attention_dropout": [0.5]}, {"lambda_coverage": 1}],
        ids=str,
    )
    def test_a_rate_is_applied(self, project, tune, options):
        assert "WARNING] config" not in succeeded(tune()).stderr
        plain = weights(project.model)
        succeeded(tune(**options))
        assert any(not weight.equal(plain[name]) for name, weight in weights(project.model).items())

    def test_what_the_checkpoint_fixes_is_warned_of(self, tune):
        log = succeeded(tune(copy_attn=True, graph_gru=False, encoder_type="pge")).stderr
        for kept in ("copy_attn stays False", "graph_gru stays True", "encoder_type stays cge-lw"):
            assert kept in log
        assert "learning_rate stays 0.01" in tune("none", learning_rate=1, train_steps=201).stderr

    def test_freezing_needs_a_new_optimiser(self, tune):
        assert "freeze_encoder needs reset_optim all" in error_of(tune("none", freeze_encoder=True))
        succeeded(tune(freeze_encoder=True))
