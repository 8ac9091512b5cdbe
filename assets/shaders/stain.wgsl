// A tinted texture with no lighting.

#import bevy_pbr::forward_io::VertexOutput

struct Stain {
    color: vec4<f32>,
    repeats: f32,
    offset: f32,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> stain: Stain;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var mask: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var mask_sampler: sampler;

@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
    let uv = in.uv * stain.repeats + stain.offset;
    let cover = textureSample(mask, mask_sampler, uv).a * stain.color.a;
    return vec4(stain.color.rgb, min(cover, 1.0));
}
