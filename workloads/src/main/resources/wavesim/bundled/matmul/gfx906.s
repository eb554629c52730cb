	.amdgcn_target "amdgcn-amd-amdhsa--gfx906"
	.amdhsa_code_object_version 6
	.text
	.protected	matmul
	.globl	matmul
	.p2align	8
	.type	matmul,@function
matmul:
	s_load_dword s10, s[4:5], 0x18
	s_load_dwordx4 s[0:3], s[4:5], 0x0
	s_load_dwordx2 s[8:9], s[4:5], 0x10
	s_lshl_b32 s4, s6, 4
	s_mov_b32 s5, 0
	s_waitcnt lgkmcnt(0)
	s_cmp_eq_u32 s10, 0
	s_cbranch_scc1 .LBB0_3
	v_lshl_add_u32 v2, s7, 4, v1
	v_mul_lo_u32 v5, s10, v2
	v_lshlrev_b32_e32 v7, 6, v1
	v_mul_lo_u32 v1, v1, s10
	v_lshlrev_b32_e32 v2, 2, v0
	v_add_u32_e32 v8, v7, v2
	v_add_u32_e32 v9, 0x400, v2
	v_add3_u32 v1, v0, v1, s4
	s_lshl_b32 s6, s10, 4
	v_add_u32_e32 v10, v0, v5
	v_mov_b32_e32 v4, 0
	v_mov_b32_e32 v11, s1
	v_mov_b32_e32 v12, s3
	v_mov_b32_e32 v6, 0
.LBB0_2:
	v_add_u32_e32 v3, s5, v10
	v_lshlrev_b64 v[13:14], 2, v[3:4]
	v_mov_b32_e32 v2, v4
	v_lshlrev_b64 v[2:3], 2, v[1:2]
	v_add_co_u32_e32 v13, vcc, s0, v13
	v_addc_co_u32_e32 v14, vcc, v11, v14, vcc
	v_add_co_u32_e32 v2, vcc, s2, v2
	v_addc_co_u32_e32 v3, vcc, v12, v3, vcc
	global_load_dword v15, v[13:14], off
	global_load_dword v16, v[2:3], off
	s_add_i32 s5, s5, 16
	v_add_u32_e32 v1, s6, v1
	s_cmp_ge_u32 s5, s10
	s_waitcnt vmcnt(0)
	ds_write2st64_b32 v8, v15, v16 offset1:4
	s_waitcnt lgkmcnt(0)
	s_barrier
	ds_read2_b32 v[2:3], v9 offset1:16
	ds_read_b128 v[13:16], v7
	ds_read_b128 v[17:20], v7 offset:16
	ds_read2_b32 v[21:22], v9 offset0:32 offset1:48
	ds_read2_b32 v[25:26], v9 offset0:64 offset1:80
	ds_read2_b32 v[27:28], v9 offset0:96 offset1:112
	s_waitcnt lgkmcnt(4)
	v_fmac_f32_e32 v6, v13, v2
	v_fmac_f32_e32 v6, v14, v3
	s_waitcnt lgkmcnt(2)
	v_fmac_f32_e32 v6, v15, v21
	v_fmac_f32_e32 v6, v16, v22
	s_waitcnt lgkmcnt(1)
	v_fmac_f32_e32 v6, v17, v25
	v_fmac_f32_e32 v6, v18, v26
	s_waitcnt lgkmcnt(0)
	v_fmac_f32_e32 v6, v19, v27
	ds_read_b128 v[13:16], v7 offset:32
	ds_read_b128 v[21:24], v7 offset:48
	ds_read2_b32 v[2:3], v9 offset0:128 offset1:144
	v_fmac_f32_e32 v6, v20, v28
	ds_read2_b32 v[17:18], v9 offset0:160 offset1:176
	ds_read2_b32 v[19:20], v9 offset0:192 offset1:208
	ds_read2_b32 v[25:26], v9 offset0:224 offset1:240
	s_waitcnt lgkmcnt(3)
	v_fmac_f32_e32 v6, v13, v2
	v_fmac_f32_e32 v6, v14, v3
	s_waitcnt lgkmcnt(2)
	v_fmac_f32_e32 v6, v15, v17
	v_fmac_f32_e32 v6, v16, v18
	s_waitcnt lgkmcnt(1)
	v_fmac_f32_e32 v6, v21, v19
	v_fmac_f32_e32 v6, v22, v20
	s_waitcnt lgkmcnt(0)
	v_fmac_f32_e32 v6, v23, v25
	v_fmac_f32_e32 v6, v24, v26
	s_barrier
	s_cbranch_scc0 .LBB0_2
	s_branch .LBB0_4
.LBB0_3:
	v_mov_b32_e32 v5, 0
	v_mov_b32_e32 v6, 0
.LBB0_4:
	v_add3_u32 v0, s4, v0, v5
	v_mov_b32_e32 v1, 0
	v_lshlrev_b64 v[0:1], 2, v[0:1]
	v_mov_b32_e32 v2, s9
	v_add_co_u32_e32 v0, vcc, s8, v0
	v_addc_co_u32_e32 v1, vcc, v2, v1, vcc
	global_store_dword v[0:1], v6, off
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel matmul
		.amdhsa_group_segment_fixed_size 2048
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 28
		.amdhsa_user_sgpr_count 6
		.amdhsa_user_sgpr_private_segment_buffer 1
		.amdhsa_user_sgpr_dispatch_ptr 0
		.amdhsa_user_sgpr_queue_ptr 0
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 0
		.amdhsa_user_sgpr_flat_scratch_init 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_system_sgpr_private_segment_wavefront_offset 0
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 1
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 1
		.amdhsa_next_free_vgpr 29
		.amdhsa_next_free_sgpr 61
		.amdhsa_reserve_vcc 1
		.amdhsa_reserve_flat_scratch 0
		.amdhsa_float_round_mode_32 0
		.amdhsa_float_round_mode_16_64 0
		.amdhsa_float_denorm_mode_32 3
		.amdhsa_float_denorm_mode_16_64 3
		.amdhsa_dx10_clamp 1
		.amdhsa_ieee_mode 1
		.amdhsa_fp16_overflow 0
		.amdhsa_exception_fp_ieee_invalid_op 0
		.amdhsa_exception_fp_denorm_src 0
		.amdhsa_exception_fp_ieee_div_zero 0
		.amdhsa_exception_fp_ieee_overflow 0
		.amdhsa_exception_fp_ieee_underflow 0
		.amdhsa_exception_fp_ieee_inexact 0
		.amdhsa_exception_int_div_zero 0
	.end_amdhsa_kernel
	.text
.Lfunc_end0:
	.size	matmul, .Lfunc_end0-matmul

	.set matmul.num_vgpr, 29
	.set matmul.num_agpr, 0
	.set matmul.numbered_sgpr, 11
	.set matmul.num_named_barrier, 0
	.set matmul.private_seg_size, 0
	.set matmul.uses_vcc, 1
	.set matmul.uses_flat_scratch, 0
	.set matmul.has_dyn_sized_stack, 0
	.set matmul.has_recursion, 0
	.set matmul.has_indirect_call, 0
	.section	.AMDGPU.gpr_maximums,"",@progbits
	.set amdgpu.max_num_vgpr, 0
	.set amdgpu.max_num_agpr, 0
	.set amdgpu.max_num_sgpr, 0
	.set amdgpu.max_num_named_barrier, 0
	.text
	.type	__hip_cuid_,@object
	.section	.bss,"aw",@nobits
	.globl	__hip_cuid_
__hip_cuid_:
	.byte	0
	.size	__hip_cuid_, 1

	.section	".note.GNU-stack","",@progbits
	.addrsig
	.addrsig_sym __hip_cuid_
	.amdgpu_metadata
---
amdhsa.kernels:
  - .args:
      - .address_space:  global
        .offset:         0
        .size:           8
        .value_kind:     global_buffer
      - .address_space:  global
        .offset:         8
        .size:           8
        .value_kind:     global_buffer
      - .address_space:  global
        .offset:         16
        .size:           8
        .value_kind:     global_buffer
      - .offset:         24
        .size:           4
        .value_kind:     by_value
    .group_segment_fixed_size: 2048
    .kernarg_segment_align: 8
    .kernarg_segment_size: 28
    .max_flat_workgroup_size: 1024
    .name:           matmul
    .private_segment_fixed_size: 0
    .sgpr_count:     15
    .sgpr_spill_count: 0
    .symbol:         matmul.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     29
    .vgpr_spill_count: 0
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx906
amdhsa.version:
  - 1
  - 2
...

	.end_amdgpu_metadata
