#include "viewport/backend/material.h"

#include "model/core/files.h"

#include <Qt3DRender/QAbstractTexture>
#include <Qt3DRender/QBlendEquation>
#include <Qt3DRender/QBlendEquationArguments>
#include <Qt3DRender/QCullFace>
#include <Qt3DRender/QDepthTest>
#include <Qt3DRender/QEffect>
#include <Qt3DRender/QFilterKey>
#include <Qt3DRender/QGraphicsApiFilter>
#include <Qt3DRender/QMaterial>
#include <Qt3DRender/QNoDepthMask>
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QPointSize>
#include <Qt3DRender/QRenderPass>
#include <Qt3DRender/QShaderProgram>
#include <Qt3DRender/QTechnique>

namespace sandtable::viewport {
namespace {

using namespace Qt3DRender;

QByteArray sourceOf(const Shader& shader, const char* stage) {
    QByteArray source = "#version 330 core\n";
    for (const QString& define : shader.defines) {
        source += "#define " + define.toLatin1() + '\n';
    }
    return source + readFile(":/shaders/common.glsl").value() +
           readFile(":/shaders/" + shader.name + stage).value();
}

void addStates(QRenderPass& renderPass, const Shader& shader) {
    const Pass pass = shader.pass;
    auto* culling = new QCullFace; // Imported models are often one-sided sheets, or mirrored.
    culling->setMode(QCullFace::NoCulling);
    renderPass.addRenderState(culling);

    auto* depth = new QDepthTest;
    depth->setDepthFunction(pass == Pass::Resolve ? QDepthTest::Always : QDepthTest::LessOrEqual);
    renderPass.addRenderState(depth);
    if (shader.setsPointSize) {
        auto* size = new QPointSize;
        size->setSizeMode(QPointSize::Programmable);
        renderPass.addRenderState(size);
    }
    if (pass != Pass::Opaque) {
        renderPass.addRenderState(new QNoDepthMask);
    }
    if (pass > Pass::Sky && pass < Pass::Resolve) {
        auto* blending = new QBlendEquationArguments; // For premultiplied alpha.
        blending->setSourceRgba(QBlendEquationArguments::One);
        blending->setDestinationRgba(QBlendEquationArguments::OneMinusSourceAlpha);
        renderPass.addRenderState(blending);
        auto* equation = new QBlendEquation;
        equation->setBlendFunction(shader.subtracts ? QBlendEquation::ReverseSubtract
                                                    : QBlendEquation::Add);
        renderPass.addRenderState(equation);
    }
}

QVariant parameterValueOf(const UniformValue& value) {
    if (const auto* texture = std::get_if<TextureHandle>(&value)) {
        return QVariant::fromValue(texture->native());
    }
    return std::get<float>(value);
}

} // namespace

QFilterKey* makeFilterKey(Pass pass) {
    auto* key = new QFilterKey;
    key->setName("pass");
    key->setValue(static_cast<int>(pass));
    return key;
}

QMaterial* makeMaterial(const Shader& shader) {
    auto* program = new QShaderProgram;
    program->setVertexShaderCode(sourceOf(shader, ".vert"));
    program->setFragmentShaderCode(sourceOf(shader, ".frag"));

    auto* renderPass = new QRenderPass;
    renderPass->setShaderProgram(program);
    renderPass->addFilterKey(makeFilterKey(shader.pass));
    addStates(*renderPass, shader);

    auto* technique = new QTechnique;
    technique->graphicsApiFilter()->setApi(QGraphicsApiFilter::OpenGL);
    technique->graphicsApiFilter()->setProfile(QGraphicsApiFilter::CoreProfile);
    technique->graphicsApiFilter()->setMajorVersion(3);
    technique->graphicsApiFilter()->setMinorVersion(3);
    technique->addRenderPass(renderPass);

    auto* effect = new QEffect;
    effect->addTechnique(technique);
    for (const auto& [name, value] : shader.uniforms) {
        // A parameter adopts a texture that has no parent yet.
        effect->addParameter(new QParameter(name, parameterValueOf(value)));
    }
    auto* material = new QMaterial;
    material->setEffect(effect);
    return material;
}

} // namespace sandtable::viewport
