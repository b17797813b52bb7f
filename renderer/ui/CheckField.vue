<script setup lang="ts">
defineProps<{ label: string; hint?: string }>();
const checked = defineModel<boolean>({ required: true });
</script>

<template>
  <label class="check">
    <input v-model="checked" type="checkbox" />
    <span>
      {{ label }}
      <span v-if="hint" class="hint muted">{{ hint }}</span>
    </span>
  </label>
</template>

<style scoped>
.check {
  display: flex;
  align-items: center;
  gap: var(--space-3);
  min-height: var(--target);
  cursor: pointer;
}

.hint {
  display: block;
  font-size: var(--text-sm);
}
</style>
