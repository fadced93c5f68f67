import polars as pl
import pytest

from cuda_errors.clean.normalise import masked
from cuda_errors.masking import mask_secrets

# Put together here, so that no scanner takes this file for a leak.
RANDOM = "Zq7" + "xK4mT9bW2" * 4
SECRETS = [
    ("export HF_TOKEN={}", "hf_" + RANDOM[:34]),
    ("401 for token {}.", "hf_" + "a" * 34),
    ("pip install git+https://{}@github.com/o/r", "ghp_" + RANDOM[:36]),
    ("ProxyError: https://{}@proxy.example.org:8080/x", "ann:p@ss!word"),
    ("redis://{}@localhost", ":hunter2"),
    ("InvalidAccessKeyId: {}", "AKIA" + "QZ" * 8),
    ("aws_secret_access_key = {}", "/" + RANDOM),
    ("AccountName=a;AccountKey={};Suffix=b", RANDOM + "+/=="),
    ("https://b.example/w.pt?X-Amz-Signature={}&x=1", "0a1b" * 16),
    ("key {} refused", "AIza" + RANDOM[:35]),
    ('OpenAI(api_key="{}")', "sk-proj-" + RANDOM),
    ("os.environ['WANDB_API_KEY'] = '{}'", "0a1b" * 10),
    ("wandb login {}", "0a1b" * 10),
    ("vllm serve m --api-key {} --port 1", "team-abc123"),
    ("http://localhost:8888/?token={}", "0a1b" * 12),
    ('-H "Authorization: Bearer {}"', RANDOM),
    ("jwt {}", f"eyJ{RANDOM}.eyJ{RANDOM}.{RANDOM}"),
    ("-----BEGIN RSA PRIVATE KEY-----{}\n-----END RSA PRIVATE KEY-----", f"\n{RANDOM}\n{RANDOM}\nab12=="),
    ("DB_PASSWORD={}", "swordfish"),
    ('{{"password": "{}"}}', "swordfish"),
    ("docker login --password {}", "swordfish"),
    ("Write to {}.", "ann.lee+gpu@mail.example.org"),
    ("请发到{}谢谢", "12345@qq.com"),
    ("{}: permission denied", "ann@acme.consulting"),
    ("https://a.example/?mail={}&b", "ann%40example.org"),
]
HARMLESS = [
    "commit 9f88c9c0a1b0a1b0a1b0a1b0a1b0a1b0a1b0a1b0 sha256:" + "0a1b" * 16,
    "undefined symbol: _ZN3c104cuda20CUDACachingAllocator9allocatorE, version memcpy@GLIBC_2.14",
    "git clone git@github.com:o/r.git; pip install git+ssh://git@github.com/o/r.git@release.next",
    "ann@box:~$ ls\nann@gpu1.lab.example.edu:~/run$ ls\n[ann@gpu1.example.edu run]$ ls\nssh -p 22 ann@gpu1.example.edu",
    "q@k.transpose(-2, -1) + x@self.fc + x@w.data + a@b.T",
    "@torch.no_grad() getty@tty2.service icon@2x.png https://host:8080/a@b",
    "eos_token=tokenizer.eos_token, token=hf_token, pad_token='<|endoftext|>', first token: 0.040746688s",
    "hf_hub_download(token=os.environ['HF_TOKEN']) api_key=EMPTY HF_TOKEN=$HF_TOKEN",
    "password = None, password=args.password, a password manager, PASSWORD=$PW, enable_fusion_pass=True",
    "KeyError: 'layer1.0.conv1.weight', missing key: layer1a.weight, GPU-0a1b0a1b-0a1b-0a1b-0a1b-0a1b0a1b0a1b",
]


@pytest.mark.parametrize(("text", "secret"), SECRETS, ids=range(len(SECRETS)))
def test_a_secret_is_masked_and_the_rest_stays(text, secret):
    expected = text.format("REDACTED")
    assert mask_secrets(text.format(secret)) == expected
    assert masked(pl.Series([text.format(secret), None, expected])).to_list() == [expected, None, expected]


@pytest.mark.parametrize("text", HARMLESS, ids=range(len(HARMLESS)))
def test_what_only_looks_like_a_secret_stays(text):
    assert mask_secrets(text) == text
