<!-- A tick that is stored at once, and goes back if it could not be. -->
<script setup lang="ts">
const { checked, save } = defineProps<{
  label: string;
  checked: boolean;
  disabled?: boolean;
  save: (checked: boolean) => Promise<unknown>;
}>();

async function toggle({ target }: Event): Promise<void> {
  if (!(target instanceof HTMLInputElement)) return;
  await save(target.checked);
  target.checked = checked;
}
</script>

<template>
  <label>
    <input type="checkbox" :checked :disabled :aria-label="label" @change="toggle" />
  </label>
</template>

<style scoped>
label {
  display: grid;
  place-items: center;
  min-height: var(--target);
  cursor: pointer;
}
</style>
