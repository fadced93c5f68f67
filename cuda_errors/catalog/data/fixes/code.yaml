fixes:
  - id: fix_labels_or_indices
    title: Keep labels and indices in range
    explanation: Class labels must lie in 0 to classes - 1, and token ids below the embedding's size.
    cause: data
    errors: [cuda.device_side_assert]
    rules:
      - keywords: [label, target, class, index, indices, mask, ids, subtract]
        phrases:
          - (?:labels?|targets?|ind(?:ex|ices|exes)|ids|classes)\b<near>(?:(?:must|should|have to|has to|needs? to|expected to|supposed to) (?:\w+ )?(?:be |lie |stay |go |contain \w+ (?:\w+ )?)?(?:in (?:the )?(?:range|\[)|between|within|from 0|start|smaller than|less than|below|range)|start\w* (?:at|from|with) (?:0|1|zero|one)\b|out.of.(?:range|bounds?)|(?:zero|one|0|1).(?:based|indexed)|outside (?:of )?the)
          - (?:re-?map|shift|clamp|clip|renumber|re-?index|re-?encod)\w* (?:\w+ ){0,3}(?:labels?|targets?|indices|ids|classes|mask)\b
          - subtract\w* (?:1|one|\d) from|(?:labels?|targets?) ?(?:-= ?1|= ?\w+ ?- ?1)\b
          - \[0, ?n\w*_?classes ?- ?1\]|(?:out.of.(?:range|bounds?)|invalid|negative|stray) (?:class |token )?(?:labels?|targets?|ind(?:ex|ices)|ids?)\b
          - (?:<change>|increas\w+|fix\w*|correct\w*|wrong) (?:the |your )?(?:num_classes|n_classes|number of (?:output )?classes|ignore_index)
        unless:
          - (?:print|check) (?:if|whether)
        examples:
          - The labels must be in the range 0 to 9.
      - keywords: [hot]
        subtype: class_indices
        phrases:
          - (?:convert|replac|chang|turn|transform|encod)\w*<near>(?:labels?|targets?)<near>(?:one|1).hot|(?:convert|replac|instead of|rather than|not)\w*<near>(?:one|1).hot<near>(?:labels?|targets?)
        examples:
          - Pass class indices instead of one-hot targets.
      - keywords: [embedding, vocab]
        subtype: embedding_size
        phrases:
          - resize_token_embeddings|(?:resiz|increas|enlarg|grow|extend|bump)\w* (?:\w+ ){0,3}(?:embedding|vocab|num_embeddings)
          - (?:num_embeddings|vocab\w*.size|embedding (?:size|table|layer|matrix))<near>(?:too small|\+ ?1|at least|smaller than|larger than)
        examples:
          - model.resize_token_embeddings(len(tokenizer))
      - keywords: [标签, 类别, 索引]
        phrases:
          - (?:标签|索引).{0,20}(?:只能|必须|越界|超出|映射|从 ?0|减 ?1|范围)|类别数.{0,8}(?:改|设|不对|错)
        examples:
          - 标签必须从0开始
      - keywords: [label, target, class, ind, embedding, vocab, range]
        is_hint: true
        phrases:
          - labels?\b|targets?\b|classes|ind(?:ex|ices)|embedding|vocab|range \[
        examples:
          - One label was 10.

  - id: move_to_device
    title: Put the model and tensors on the same device
    explanation: Use `.to(device)` and keep its result; register layers and buffers so that they move with the model.
    cause: user_code
    errors: [tensor.device_mismatch]
    rules:
      - keywords: [gpu, cuda, cpu, device]
        phrases:
          - (?:mov(?:e|ed|ing)|send\w*|sent|push\w*|put\w*|transferr?\w*|plac(?:e|ed|ing)|bring\w*|cop(?:y|ied)) (?:[\w.,()'-]+ ){0,6}(?:to|on|onto|into) (?:the |your |a )?(?:same |right |correct |proper )?<gpu>\b
          - (?:be|are|is|live|stay) on the same (?:device|gpu)(?! but)|(?:is|are|was|were|remains?) still (?:on|in) (?:the )?cpu
          - (?:add\w*|call\w*|forg[oe]t\w*|missing|need\w*|us(?:e|ing)|assign\w*|remov\w+) (?:\w+ ){0,3}\S*(?:\.to\((?:self\.|\w+\.)?(?:device|["']cuda)|\.cuda\(\)|\.cpu\(\)|device ?= ?\w)
          - creat\w+ (?:\w+ ){0,3}(?:directly )?on (?:the )?(?:same |right )?(?:gpu|device)
          - (?:放|移|搬|转)到.{0,4}(?:gpu|cuda|cpu|设备|device)
        unless:
          - expected all tensors
          - another gpu
          - different gpu
        examples:
          - Move the inputs to the GPU as well.
      - keywords: [".to(", cuda, ".cpu", device, register_, modulelist, parameter, gpu]
        is_hint: true
        phrases:
          - \.to\((?!torch\.(?!device)|dtype)|\.cuda\(|\.cpu\(\)|device ?=|register_buffer|modulelist|nn\.parameter|on the (?:gpu|cpu)
        examples:
          - x = x.to(device)

  - id: cast_dtype
    title: Cast to the expected dtype
    explanation: Convert with `.float()`, `.long()` or `.to(dtype)` so that both sides agree.
    cause: user_code
    errors: [tensor.dtype_mismatch, tensor.unsupported_dtype]
    rules:
      - keywords: [float, long, double, int8, int32, int64, dtype, data type, datatype, half, bool, fp32]
        phrases:
          - (?:cast|convert|chang|transform|turn)\w* (?:[\w.,()'-]+ ){0,7}(?:to|into|as) (?:an? |the |type |dtype )*(?:torch\.|np\.)?(?:cuda\.)?(?:b?float(?:16|32|64|s|tensor|ing)?|long(?:s|tensor)?|double(?:s|tensor)?|u?int(?:8|32|64)|half|bool|fp32|same d?type)\b
          - (?:add\w*|call\w*|us(?:e|ed|ing)|try\w*|need\w*|do|with|to|missing|forgot) (?:\w+ ){0,2}\S*\.(?:float|long|double)\(\)
          - (?:should|must|needs? to|ha(?:s|ve) to|required to) (?:be|have) (?:an? |of |the |d?type |in )*(?:torch\.)?(?:float(?:32|tensor)?|long(?:tensor| tensor)|long\b|double|int64|same d?type)
          - (?:chang|set|specify|fix|match)\w* (?:the |its |their )?(?:dtype|data ?type)|(?:with|to) (?:np|torch)\.(?:float32|long|int64)\b
          - (?:replac|chang)\w* .* (?:with|to) .*\.(?:float|long|double)\(\)
          - 转(?:换|化)?[成为].{0,3}(?:float|long|double)
        unless:
          - (?:to|into) (?:an? )?(?:float|int) (?:using|with) \S*item
        examples:
          - Cast the targets to long.
      - keywords: [float, long, double, type, half, ".int", ".bool", fp32, precision]
        is_hint: true
        phrases:
          - \.(?:float|long|double|half|int|bool)\(\)|dtype|astype|\.type\(|type_as|(?:float|long|double)tensor|float(?:32|64)|fp32|(?:single|full|default) precision|\.to\(torch\.|floats?\b|doubles?\b
        examples:
          - x = x.float()

  - id: fix_shape
    title: Correct the tensor or layer shape
    explanation: Reshape, add or drop a dimension, or set the layer's size to what it receives.
    cause: user_code
    errors: [tensor.shape_mismatch]
    rules:
      - keywords: [shap, squeez, permut, transpos, flatten, dim, view, channel, features, size]
        phrases:
          - (?:re-?shap|unsqueez|squeez|permut|transpos|flatten)(?:e|ed|ing)? (?:the|your|it|them|my|that|this|both|to)\b
          - (?:add\w*|call\w*|us(?:e|ed|ing)|try\w*|need\w*|missing|forgot) (?:\w+ ){0,2}\S*(?:unsqueeze|squeeze|permute|reshape|flatten)\b
          - (?:add|insert|remov|dropp?|missing|swapp?)\w* (?:\w+ ){0,3}(?:batch|channel|extra|singleton|dummy) (?:dim|axis)
          - (?:chang|set|adjust|fix|correct|adapt|updat)\w* (?:\w+ ){0,2}(?:in_features|in_channels|out_features|(?:number of )?input (?:features|channels|dim\w*|shape)|shapes?\b)
          - (?:in_features|in_channels) (?:\w+ ){0,5}(?:should|must|ha(?:s|ve) to|needs? to)
        unless:
          - contiguous
        examples:
          - Add a batch dimension.
      - keywords: [shap, squeez, permut, transpos, flatten, dim, view, channel, features, size, pad, linear, conv, batch_first, 维度, 形状]
        is_hint: true
        phrases:
          - (?:re)?shap(?:e|es|ing)\b|(?:un)?squeez|permut|transpos|flatten|dim(?:s|ension\w*)?\b|\.view\(|channels?|(?:in|out)_features|(?:re)?sizes?\b|padding|nn\.linear|conv\dd|convert\(.(?:rgb|l).\)|batch_first|维度|形状
        examples:
          - x = x.view(x.size(0), -1)

  - id: remove_inplace
    title: Replace the in-place operation
    explanation: 'Autograd needs the old value: write `x = x + y`, pass `inplace=False` or clone first.'
    cause: user_code
    errors: [autograd.inplace_modification]
    rules:
      - keywords: [place, 原地, "+="]
        phrases:
          - inplace ?(?:=|to) ?false|out.of.place
          - (?:remov|replac|avoid|get rid of|got rid of|drop|chang|rewrit|rewrote|disabl|turn\w* off)\w* (?:\S+ ){0,4}(?:in.?place(?! of)|\+=)
          - 原地操作
        examples:
          - Replace the in-place addition.
      - keywords: [place, clone, "+="]
        is_hint: true
        phrases:
          - in.?place(?! of)|clon(?:e|ing)|\+=
        examples:
          - y = x.clone()

  - id: fix_autograd_graph
    title: Repair the autograd graph
    explanation: Keep the loss connected to the parameters, and detach state that is carried between steps.
    cause: user_code
    errors: [autograd.no_grad_fn, autograd.backward_twice]
    rules:
      - keywords: [retain, grad, detach, graph, hidden]
        phrases:
          - (?:<change>|pass\w*|add\w*|with|remov\w+|need\w*|specify\w*|call\w*) (?:\w+ ){0,2}\S*(?:retain.graph|create_graph|requires_grad(?:_\(| ?(?:=|to) ?true)|enable_grad|set_grad_enabled\(true)
          - backward\(retain_graph ?= ?true
          - (?:detach|repackag)\w* (?:\w+ ){0,2}(?:hidden|state|h0|generator|fake)|(?:hidden|state)\w*\.detach
          - (?:break|broke|detach|cut|disconnect)\w* (?:\w+ ){0,4}(?:computation\w* |autograd |gradient )graph|(?:break|broke)\w* the (?:graph|gradient)
          - '(?:remov\w+|get rid of|drop\w*|outside(?: of)?) (?:the |that |your )?(?:with )?\S*(?:no_grad|detach)'
        examples:
          - Detach the hidden state between batches.
      - keywords: [grad, detach, graph, differentiable, backward]
        is_hint: true
        phrases:
          - requires_grad|detach|graph\b|differentiable|retain_graph|no_grad|backward
        examples:
          - argmax is not differentiable.

  - id: map_location
    title: Load with map_location
    explanation: '`torch.load(path, map_location=...)` puts saved tensors on a device that this machine has.'
    cause: user_code
    errors: [checkpoint.cuda_unavailable]
    rules:
      - keywords: [location]
        phrases:
          - (?:<change>|add\w*|pass\w*|with|specify\w*|need\w*|加上?)<near>map.location|^\W*map_location
        examples:
          - Pass map_location="cpu".
      - keywords: [location]
        is_hint: true
        phrases:
          - map.location
        examples:
          - state = torch.load(path, map_location=device)

  - id: other_code_change
    title: Change the code in another way
    explanation: A change that fits no other type; the linked post has the detail.
    cause: user_code
    errors: [checkpoint.state_dict_mismatch, distributed.unused_parameters]
    rules:
      - keywords: [strict, prefix, key, module, 前缀]
        subtype: state_dict_keys
        phrases:
          - strict ?(?:=|to) ?false|\.module\.state_dict|replace\(.module\.
          - (?:strip|remov|renam|dropp?|add)\w* (?:\S+ ){0,3}(?:prefix|keys\b)|去掉.{0,10}前缀
        unless:
          - cmake
          - keyboard
        examples:
          - Strip the prefix from the keys.
      - keywords: [unused, static_graph]
        subtype: unused_parameters
        phrases:
          - find_unused_parameters|static_graph|(?:remov|freez|delet)\w+ (?:the )?unused (?:param|layer|module)
        examples:
          - Pass find_unused_parameters=True.
      - keywords: [contiguous]
        subtype: contiguous
        phrases:
          - \.contiguous\(\)|ma[kd]e\w* (?:\w+ ){1,2}contiguous
        examples:
          - Call .contiguous() first.
      - keywords: [last]
        subtype: drop_last
        phrases:
          - drop_last ?(?:=|to) ?true|(?:drop|ignor|skip|discard)\w* the last (?:\w+ )?batch
        examples:
          - Set drop_last=True.
      - keywords: [__main__, guard]
        subtype: main_guard
        phrases:
          - (?:wrap|put|add|guard|mov|protect|under|inside)\w*<near>__main__|main guard
        examples:
          - Put the loop under if __name__ == "__main__".
      - keywords: [logits, softmax, sigmoid]
        subtype: loss_function
        phrases:
          - (?:remov\w+|drop\w*) (?:the |your )?(?:\w+ )?\S*(?:softmax|sigmoid)|(?:pass\w*|feed\w*) (?:the )?raw logits|<change> (?:to )?\S*bcewithlogits
        examples:
          - Remove the softmax before the loss.
      - keywords: [key, load, loss, param, layer, head]
        is_hint: true
        phrases:
          - keys?\b|load_state_dict|(?:to|in) the loss|unused|(?:delet|remov|freez)\w+ (?:it|the|that)
        examples:
          - Add its output to the loss.
